#pragma once

#include "engine/core/job.h"
#include "engine/sheets/sheet.h"

namespace twintrack {

struct Simulation {
    /// The simulated motion at the log's own times, in channels with roles: those of vx, vy, yaw_rate, ax, ay, roll,
    /// pitch, x, y, yaw, gear and engine_speed that the log's inputs allow. A run also restarts after masked or missing
    /// inputs.
    Log trace;
    std::vector<Stretch> windows; ///< each starts from the measured state
    std::vector<Score> scores;
};

/// Runs the sheet's simulator with exactly the sheet's constants on the log's driver inputs, restarting from the
/// measured state every `window` seconds; 0 is one free run.
Simulation simulate(const Sheet& sheet, const CleanedLog& log, double window, const Job& job = {});

} // namespace twintrack
