#include "engine/core/parallel.h"
#include "engine/simulation/kernels/roll_out.h"
#include "engine/simulation/virtual_vehicles.h"
#include "tests/engine/simulation/test_car.h"

#include <benchmark/benchmark.h>

namespace twintrack {
namespace {

constexpr double benchmarkWindow = 5; // s

std::vector<Episode> weavingWindows(std::int64_t count) {
    const Episode weaving = test::driveFrom(15, benchmarkWindow, [](double t) {
        return InputSample{.throttle = 0.4F, .steer = static_cast<float>(0.03 * std::sin(2 * t))};
    });
    std::vector<Episode> episodes(count, weaving);
    return episodes;
}

void countRealTime(benchmark::State& state, std::size_t windows) {
    state.counters["times_real_time"] = {benchmarkWindow * static_cast<double>(windows),
                                         benchmark::Counter::kIsIterationInvariantRate};
}

/// One thread, on this many windows.
void fullVehicle(benchmark::State& state) {
    setThreadCount(1);
    const std::vector<double> car = valuesOf(parametersOf(virtualVehicleNamed("saloon")));
    const std::vector<Episode> episodes = weavingWindows(state.range(0));
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(fullVehicleSimulator().run(car, episodes, {}));
    countRealTime(state, episodes.size());
    setThreadCount(0);
}
BENCHMARK(fullVehicle)->Arg(1)->Arg(64);

/// One thread, 16 columns.
void singleTrackJacobian(benchmark::State& state, const Kernels& kernels) {
    setThreadCount(1);
    const std::vector<Episode> episodes = weavingWindows(64);
    const std::vector<Constants<double>> cars(episodes.size(),
                                              constantsIn({}, valuesOf(parametersOf(virtualVehicleNamed("saloon")))));
    std::vector<int> slots(columnsPerPass);
    for (int column = 0; column < columnsPerPass; ++column)
        slots[column] = slot::Lf + column;
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(
            differentiateSingleTrack({episodes, cars, test::everyChannel.outputs, slots}, {}, kernels));
    countRealTime(state, episodes.size());
    setThreadCount(0);
}
BENCHMARK_CAPTURE(singleTrackJacobian, scalar, kernelsOn<double>("scalar"));
BENCHMARK_CAPTURE(singleTrackJacobian, lanes, fastestKernels());

} // namespace
} // namespace twintrack
