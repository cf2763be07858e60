#include "engine/workflow/calibrate.h"

#include "engine/core/english.h"
#include "engine/core/json.h"
#include "engine/core/version.h"
#include "engine/sheets/json_fields.h"
#include "engine/workflow/calibration/external_calibration.h"
#include "engine/workflow/calibration/loss_recorder.h"
#include "engine/workflow/calibration/pipeline.h"
#include "engine/workflow/lab/planar_calibration.h"

#include <chrono>
#include <cmath>

namespace twintrack {

namespace {

/// The single-track model, fitted to the logs from the start that the project's method gives.
CarFit fitByMethod(const Project& project, CarCalibration& calibration, Calibration& result, TrainingRun& run,
                   const Job& job, const Job& recorded) {
    const Method method = project.settings.method;
    // The shares of the job are those of the time that each step usually takes.
    const double trained = method == Method::Pipeline && !isCurrent(project, Phase::Baseline) ? 0.35 : 0;
    const double started = std::lerp(trained, 1, method == Method::Direct ? 0 : 0.45);
    result.networks =
        method == Method::Pipeline ? currentNetworks(project, Phase::Baseline, job.part(0, trained)) : project.networks;
    const Job starting = recorded.part(trained, started);
    CarFit fit = method == Method::Pipeline ? postTrain(project, *result.networks, calibration, run.weights, starting)
                 : method == Method::Pinn   ? estimateByPinn(project, calibration, run.weights, starting)
                                            : calibration.startFrom(calibration.guessedTable());
    fitAndChooseTerms(fit, calibration.windows(), recorded.part(started, 1, english("Single-track fit")));
    return fit;
}

std::string inputsButMasks(const Project& project) {
    const auto describe = [](const LogEntry& entry) -> Json {
        return {entry.cleaned.hash, entry.cleaned.log.name, entry.mapping,
                entry.steps,        entry.cleaned.use,      writeEach(entry.cleaned.validationStretches, stretchJson)};
    };
    return toText(Json{programVersion(), project.vehicle, project.settings, writeEach(project.logs, describe)});
}

std::shared_ptr<const WarmStart> warmStartOf(const CarCalibration& calibration, const Project& project) {
    WarmStart start = calibration.warmStart();
    start.inputs = inputsButMasks(project);
    return std::make_shared<const WarmStart>(std::move(start));
}

double secondsSince(std::chrono::steady_clock::time_point moment) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - moment).count();
}

} // namespace

bool canRefit(const Project& project) {
    return project.warmStart && project.warmStart->inputs == inputsButMasks(project);
}

Calibration refit(const Project& project, const Job& job) {
    if (!canRefit(project))
        throw InputError(
            "A refit needs a run of a built-in car, and no change since then but to the masks. Train afresh.");
    const auto began = std::chrono::steady_clock::now();
    LossRecorder recorder(job);
    CarCalibration calibration(project, *project.warmStart);
    TrainingRun run{.stages = calibration.refit(*project.warmStart, recorder.job())};
    run.curves = recorder.curves();
    run.seconds = secondsSince(began);
    return {.run = std::make_shared<const TrainingRun>(std::move(run)), .warmStart = warmStartOf(calibration, project)};
}

Calibration calibrate(const Project& project, Phase last, const Job& job, const Consent& consent) {
    if (project.settings.method == Method::Pipeline && last != Phase::PostTraining)
        return {currentNetworks(project, last, job), nullptr};

    if (lab::calibratesAsPlanar(project))
        return lab::calibratePlanar(project, job);

    const auto began = std::chrono::steady_clock::now();
    job.part(0, 0, english("Reading the logs")).report(0);
    const auto run = std::make_shared<TrainingRun>();
    Calibration result{nullptr, run};
    LossRecorder recorder(job);
    if (project.settings.simulator == externalName) {
        constexpr double fitted = 0.3;
        ExternalCalibration external(project, consent, job);
        const Project standIn = external.standInProject();
        CarCalibration calibration(standIn, job);
        const CarFit fit =
            fitByMethod(standIn, calibration, result, *run, job.part(0, fitted), recorder.job().part(0, fitted));
        run->stages = external.finish(fit, calibration.windows(), recorder.job().part(fitted, 1, simulatorRunsStage));
        result.keptRuns = external.keptRuns();
    } else {
        constexpr double fitted = 0.8;
        CarCalibration calibration(project, job); // first, so that bad input is refused before any training
        CarFit fit =
            fitByMethod(project, calibration, result, *run, job.part(0, fitted), recorder.job().part(0, fitted));
        calibration.addStage("single-track fit", fit.table, job);
        run->stages = calibration.finish(std::move(fit), recorder.job().part(fitted, 1));
        result.warmStart = warmStartOf(calibration, project);
    }
    run->curves = recorder.curves();
    run->seconds = secondsSince(began);
    return result;
}

} // namespace twintrack
