#pragma once

#include "engine/evaluation/windows.h"
#include "engine/project/project.h"

namespace twintrack {

/// A project's logs, cut up for one calibration.
struct TrainingData {
    WindowSet all;     ///< every training window
    WindowSet fitted;  ///< without those held out
    WindowSet heldOut; ///< empty where there is validation data, or too little data
    std::vector<std::shared_ptr<const Drive>> validation;
    ScoredOn judgedOn = ScoredOn::Training;
    std::vector<LogRecord> records;
    std::vector<std::string> notes;
};

/// Throws InputError, naming the cause and the cure, if the vehicle or the logs allow no calibration.
/// Holding stretches out takes a second fit, for which an external simulator has no runs to spare.
/// A refit holds out what its `earlier` fit did.
TrainingData prepareTrainingData(const Project& project, bool mayHoldOut = true, const WarmStart* earlier = nullptr);

} // namespace twintrack
