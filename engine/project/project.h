#pragma once

#include "engine/project/log_entry.h"
#include "engine/project/training.h"
#include "engine/project/tyre_lab.h"
#include "engine/vehicle/vehicle_facts.h"

namespace twintrack {

struct ModelLab;

/// All that a project file holds. Copies are cheap, since samples and results are shared, so a job takes one.
struct Project {
    VehicleFacts vehicle;
    std::vector<LogEntry> logs;
    CalibrationSettings settings;
    std::string view; ///< what the window was showing when it saved, as JSON
    std::shared_ptr<const Networks> networks = std::make_shared<const Networks>();
    std::vector<std::shared_ptr<const TrainingRun>> runs; ///< oldest first
    TyreLab tyreLab;
    std::shared_ptr<const ModelLab> modelLab; ///< null until the lab is used
};

} // namespace twintrack
