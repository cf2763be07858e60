#pragma once

#include "engine/project/log_entry.h"
#include "engine/project/training.h"
#include "engine/project/tyre_lab.h"
#include "engine/vehicle/vehicle_facts.h"

namespace twintrack {

struct ModelLab;
struct WarmStart;
struct SimulatorSetup;
struct KeptRun;

/// All that a project file holds. Copies are cheap, since samples and results are shared, so a job takes one.
struct Project {
    VehicleFacts vehicle;
    std::vector<LogEntry> logs;
    CalibrationSettings settings;
    std::string view; ///< what the window was showing when it saved, as JSON
    std::shared_ptr<const Networks> networks = std::make_shared<const Networks>();
    std::vector<std::shared_ptr<const TrainingRun>> runs; ///< oldest first
    std::shared_ptr<const SimulatorSetup> simulator;      ///< the user's own; null if none is set up
    std::vector<std::shared_ptr<const KeptRun>> keptRuns; ///< what that simulator gave, oldest first
    TyreLab tyreLab;
    std::shared_ptr<const ModelLab> modelLab;   ///< null until the lab is used
    std::shared_ptr<const WarmStart> warmStart; ///< of the last run, if that was of a built-in car
};

} // namespace twintrack
