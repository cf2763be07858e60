#include "engine/workflow/train.h"

#include "engine/core/english.h"
#include "engine/evaluation/choose_wiring.h"
#include "engine/vehicle/car_parameters.h"
#include "engine/workflow/external.h"
#include "engine/workflow/import.h"
#include "engine/workflow/lab/planar_calibration.h"

namespace twintrack {

Calibration train(const Project& project, Phase last, const Job& job, const Consent& consent) {
    validate(project.vehicle);
    for (const LogEntry& entry : project.logs)
        requireSoundMapping(entry, project.vehicle);
    return calibrate(project, last, job, consent);
}

ParameterTable editableParameters(const Project& project) {
    if (project.settings.simulator == externalName)
        return {};
    std::vector<CleanedLog> training;
    for (const LogEntry& entry : project.logs)
        if (entry.cleaned.use == DataUse::Training)
            training.push_back(entry.cleaned);
    Wiring wiring;
    try {
        validate(project.vehicle);
        if (lab::calibratesAsPlanar(project))
            return lab::planarParameters(project);
        std::vector<std::string> notes;
        wiring = chooseWiring(training, notes);
    } catch (const InputError&) {
        return {};
    }
    const ParameterTable all = carParameters(project.vehicle, wiring);
    const std::vector<double> values = valuesOf(all);
    ParameterTable used;
    for (int index = 0; index < std::ssize(all); ++index) {
        const std::string& name = all[index].name;
        if (isInUse(index, wiring, values) || project.settings.parameterEdits.contains(name) ||
            (!project.runs.empty() && project.runs.back()->sheet().find(name) != nullptr))
            used.push_back(all[index]);
    }
    return used;
}

void keepCalibration(Project& project, const Calibration& calibration) {
    if (calibration.networks)
        project.networks = calibration.networks;
    if (!calibration.run)
        return;
    if (!project.runs.empty() && project.runs.back()->stages.back().name == unfinishedStage &&
        calibration.run->sheet().simulator == externalName)
        project.runs.pop_back();
    TrainingRun run = *calibration.run;
    run.name = english("Run {}", project.runs.size() + 1);
    project.runs.push_back(std::make_shared<const TrainingRun>(std::move(run)));
    project.warmStart = calibration.warmStart;
    keepRuns(project, calibration.keptRuns);
}

} // namespace twintrack
