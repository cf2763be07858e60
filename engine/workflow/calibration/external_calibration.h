#pragma once

#include "engine/estimation/external/external_fit.h"
#include "engine/simulation/external/external_simulator.h"
#include "engine/workflow/calibrate.h"
#include "engine/workflow/calibration/training_data.h"

namespace twintrack {

/// The calibration of the user's own simulator, within its budget of runs.
class ExternalCalibration {
public:
    /// Makes the first run, so that a simulator that does not work is found out before any training.
    ExternalCalibration(const Project& project, const Consent& consent, const Job& job);

    /// The project with the single-track model as its simulator: its fit is the stand-in.
    [[nodiscard]] Project standInProject() const;

    /// The stages "baseline", at the start values, and "refined".
    std::vector<Stage> finish(const CarFit& standIn, const WindowSet& standInWindows, const Job& job);

    [[nodiscard]] KeptRuns keptRuns() const { return simulator_.record().made; }

private:
    void runAtStart(const Job& job);
    void dropMissingOutputs(std::span<const Trajectory> trajectories);
    [[nodiscard]] Stage stageAt(std::string name, const ParameterTable& table, bool validating, const Job& job) const;
    void tellBestSoFar(const ParameterTable& table) const;

    const Project& project_;
    const Consent& consent_;
    const SimulatorSetup& setup_;
    TrainingData data_;
    WindowSet runs_;
    ParameterTable table_;
    ExternalSimulator simulator_;
    Stage baseline_;
};

} // namespace twintrack
