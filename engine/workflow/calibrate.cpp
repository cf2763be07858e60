#include "engine/workflow/calibrate.h"

#include "engine/workflow/calibration/car_calibration.h"

namespace twintrack {

Calibration calibrate(const Project& project, Phase, const Job& job) {
    auto run = std::make_shared<TrainingRun>();
    CarCalibration calibration(project, job);
    CarFit fit = calibration.startFrom(calibration.guessedTable());
    fitAndChooseTerms(fit, calibration.windows(), job.part(0, 0.6, "Single-track fit"));
    calibration.addStage("single-track fit", fit.table, calibration.windows().wiring, job);
    run->stages = calibration.finish(fit, job.part(0.6, 1));
    return {project.networks, run};
}

} // namespace twintrack
