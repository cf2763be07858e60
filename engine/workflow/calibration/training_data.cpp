#include "engine/workflow/calibration/training_data.h"

#include "engine/core/english.h"
#include "engine/evaluation/choose_wiring.h"
#include "engine/evaluation/lab/planar_wiring.h"
#include "engine/project/warm_start.h"
#include "engine/workflow/import.h"
#include "engine/workflow/lab/planar_calibration.h"

namespace twintrack {
namespace {

/// More than an hour of windows adds time and memory, and no accuracy that the model could use.
constexpr std::size_t mostWindows = 720;

void requireDriving(const WindowSet& windows) {
    constexpr double shortest = 2; // s
    if (windows.seconds() >= shortest)
        return;
    const bool masked = std::any_of(windows.drives.begin(), windows.drives.end(), [](const auto& drive) {
        return !drive->source().masks.empty() || !drive->source().validationStretches.empty();
    });
    const std::string& name = windows.drives.front()->source().log.name;
    if (masked)
        throw InputError(
            "{}: no driving is left to train on outside the masks and validation stretches. Remove or shorten "
            "some, or add a log.",
            name);
    throw InputError(
        "{}: the vehicle moves for less than {} s with all its inputs logged, so there is nothing to train on. "
        "Check the roles and units of time and vx, or add a longer log.",
        name, shortest);
}

} // namespace

TrainingData prepareTrainingData(const Project& project, bool mayHoldOut, const WarmStart* earlier) {
    validate(project.vehicle);
    TrainingData data;
    std::vector<CleanedLog> training;
    for (const LogEntry& entry : project.logs) {
        requireSoundMapping(entry, project.vehicle);
        const CleanedLog& log = entry.cleaned;
        data.records.push_back({log.log.name, log.hash, log.use, log.masks, log.validationStretches});
        if (log.use == DataUse::Training)
            training.push_back(log);
        if (log.use == DataUse::Validation || !log.validationStretches.empty())
            data.judgedOn = ScoredOn::Validation;
    }
    if (training.empty())
        throw InputError("There is no training log. Add a log, or mark one as training.");

    data.all = cutWindows(
        training, (lab::calibratesAsPlanar(project) ? lab::choosePlanarWiring : chooseWiring)(training, data.notes),
        standardWindow, earlier != nullptr ? earlier->heldOut : std::span<const std::vector<Stretch>>());
    requireDriving(data.all);
    if (data.all.size() > mostWindows) {
        if (mayHoldOut)
            data.notes.push_back(
                english("Of {} training windows, {} spread evenly were fitted.", data.all.size(), mostWindows));
        data.all = data.all.thinned(mostWindows);
    }
    for (const LogEntry& entry : project.logs)
        if (entry.cleaned.use == DataUse::Validation)
            data.validation.push_back(std::make_shared<const Drive>(entry.cleaned, data.all.wiring, training.size()));

    data.fitted = data.all;
    if (data.judgedOn == ScoredOn::Validation)
        return data;
    if (!mayHoldOut) {
        data.notes.push_back(
            english("There is no validation log, and the simulator's runs are too few to hold any driving "
                    "out. All scores are on training data."));
        return data;
    }
    std::tie(data.fitted, data.heldOut) =
        earlier != nullptr ? holdOutStretches(data.all, earlier->heldOut) : holdOutStretches(data.all);
    requireDriving(data.fitted);
    if (data.heldOut.size() > 0) {
        data.judgedOn = ScoredOn::HeldOut;
        data.notes.push_back(
            english("There is no validation log, so {:.0f} s of the training logs were held out and scored. "
                    "The sheet was then refitted on all {:.0f} s.",
                    data.heldOut.seconds(), data.all.seconds()));
    } else {
        data.notes.push_back(
            english("There is no validation log, and under a minute of driving is too little to hold any out. All "
                    "scores are on training data."));
    }
    return data;
}

} // namespace twintrack
