#pragma once

#include "engine/core/job.h"
#include "engine/project/project.h"

namespace twintrack {

enum class Phase : std::uint8_t { Pretraining, Baseline, PostTraining };

struct Calibration {
    std::shared_ptr<const Networks> networks;
    std::shared_ptr<const TrainingRun> run;               ///< null unless post-training ran
    std::vector<std::shared_ptr<const KeptRun>> keptRuns; ///< of an external simulator: those that this used or made
    std::shared_ptr<const WarmStart> warmStart;
};

/// The user's agreement that the project's external simulator may run.
struct Consent {
    bool given = false;
    /// Called after each of its runs with the best so far, from which a calibration that is cut short resumes.
    std::function<void(const Calibration&)> afterRun;
};

/// The name of the last stage of such a result.
inline constexpr std::string_view unfinishedStage = translatable("unfinished");
/// The stage whose loss curve has a point for each run of an external simulator.
inline constexpr const char* simulatorRunsStage = translatable("Simulator runs");

/// Calibrates the project's vehicle by the method in its settings. The pipeline runs the phases up to `last`, and
/// takes those whose inputs have not changed from the project. Throws InputError, Cancelled, or Failure if the fit
/// diverged.
Calibration calibrate(const Project& project, Phase last = Phase::PostTraining, const Job& job = {},
                      const Consent& consent = {});

/// Whether nothing but masks has changed since the last run, and that was of a built-in car.
bool canRefit(const Project& project);

/// Fits the last run again under the present masks, from its values, and with its terms and its held-out stretches.
/// Throws as calibrate() does, and InputError unless canRefit().
Calibration refit(const Project& project, const Job& job = {});

/// Whether the project holds this phase's network, made from its present settings and vehicle.
bool isCurrent(const Project& project, Phase phase);

/// The virtual vehicles that can be the baseline, and the one that is picked for these facts.
std::vector<std::string> baselineVehicleNames();
std::string mostSimilarVehicleName(const VehicleFacts& facts);

} // namespace twintrack
