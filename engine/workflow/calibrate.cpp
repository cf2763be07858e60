#include "engine/workflow/calibrate.h"

#include "engine/workflow/calibration/loss_recorder.h"
#include "engine/workflow/calibration/pipeline.h"
#include "engine/workflow/lab/planar_calibration.h"

#include <chrono>
#include <cmath>

namespace twintrack {

Calibration calibrate(const Project& project, Phase last, const Job& job) {
    const Method method = project.settings.method;
    if (method == Method::Pipeline && last != Phase::PostTraining)
        return {currentNetworks(project, last, job), nullptr};

    if (lab::calibratesAsPlanar(project))
        return lab::calibratePlanar(project, job);

    const auto began = std::chrono::steady_clock::now();
    job.part(0, 0, "Reading the logs").report(0);
    CarCalibration calibration(project, job); // first, so that bad input is refused before any training
    const auto run = std::make_shared<TrainingRun>();
    std::shared_ptr<const Networks> networks = project.networks;

    // The shares of the job are those of the time that each step usually takes.
    const double trained = method == Method::Pipeline && !isCurrent(project, Phase::Baseline) ? 0.3 : 0;
    const double started = std::lerp(trained, 1, method == Method::Direct ? 0 : 0.35);
    const double fitted = std::lerp(started, 1, 0.65);
    if (method == Method::Pipeline)
        networks = currentNetworks(project, last, job.part(0, trained));
    LossRecorder recorder(job);
    const Job starting = recorder.job().part(trained, started);
    CarFit fit = method == Method::Pipeline ? postTrain(project, *networks, calibration, run->weights, starting)
                 : method == Method::Pinn   ? estimateByPinn(project, calibration, run->weights, starting)
                                            : calibration.startFrom(calibration.guessedTable());
    fitAndChooseTerms(fit, calibration.windows(), recorder.job().part(started, fitted, "Single-track fit"));
    calibration.addStage("single-track fit", fit.table, job);
    run->stages = calibration.finish(std::move(fit), recorder.job().part(fitted, 1));
    run->curves = recorder.curves();
    run->seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return {networks, run};
}

} // namespace twintrack
