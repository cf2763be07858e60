#pragma once

#include "engine/sheets/sheet.h"
#include "engine/simulation/simulator.h"

namespace twintrack {

struct Simulation {
    /// The simulated motion at the log's own times, in channels with roles: those of vx, vy, yaw_rate, ax, ay, roll,
    /// pitch, x, y, yaw, gear and engine_speed that the log's inputs allow. A run also restarts after masked or missing
    /// inputs.
    Log trace;
    std::vector<Stretch> windows; ///< each starts from the measured state
    std::vector<Score> scores;
    double window = 0; ///< seconds between restarts; 0 is one free run
};

/// Runs the sheet's simulator with exactly the sheet's constants on the log's driver inputs, restarting from the
/// measured state every `window` seconds; 0 is one free run.
Simulation simulate(const Sheet& sheet, const CleanedLog& log, double window, const Job& job = {});

/// The same for a simulator and its values that the caller has made from the sheet.
Simulation simulateOn(const Simulator& simulator, std::span<const double> values, const Sheet& sheet,
                      const CleanedLog& log, double window, const Job& job);

} // namespace twintrack
