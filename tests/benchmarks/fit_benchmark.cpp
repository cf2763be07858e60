#include "engine/core/parallel.h"
#include "engine/estimation/single_track_fit.h"
#include "engine/simulation/car_simulators.h"
#include "engine/workflow/calibration/car_calibration.h"
#include "engine/workflow/import.h"
#include "engine/workflow/project_io.h"
#include "tests/support/folders.h"

#include <benchmark/benchmark.h>
#include <spdlog/spdlog.h>

namespace twintrack {
namespace {

/// The Dallara's single-track fit from its first guess, with the terms already chosen. The argument is the threads.
void fitWithTermsChosen(benchmark::State& state) {
    const std::filesystem::path folder = test::sharedData("cases/indy-putnam");
    if (!exists(folder))
        return state.SkipWithError("the logs are absent");
    spdlog::set_level(spdlog::level::warn);
    Project project{.vehicle = readVehicleFacts(folder / "vehicle.json")};
    for (const auto& file : std::filesystem::directory_iterator(folder))
        if (file.path().filename().string().starts_with("train-"))
            project.logs.push_back(importLog({file.path()}));
    const CarCalibration calibration(project, Job());
    CarFit chosen = calibration.startFrom(calibration.guessedTable());
    fitAndChooseTerms(chosen, calibration.windows(), {});
    const ParameterTable start = withTermsOff(calibration.guessedTable(), chosen.off);

    setThreadCount(static_cast<int>(state.range(0)));
    std::vector<double> fitted;
    for ([[maybe_unused]] const auto iteration : state)
        fitted = fitSingleTrack(start, calibration.windows(), 10, 4e-3, {});
    const auto errorOf = [&windows = calibration.windows()](std::span<const double> values) {
        return WindowLoss(windows, singleTrackSimulator().run(values, windows.episodes, {})).relativeError();
    };
    state.counters["error_against_whole_fit"] = errorOf(fitted) / errorOf(valuesOf(chosen.table));
    setThreadCount(0);
}
BENCHMARK(fitWithTermsChosen)->Arg(1)->Arg(2)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace twintrack
