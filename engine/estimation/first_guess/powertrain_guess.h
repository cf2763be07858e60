#pragma once

#include "engine/core/job.h"
#include "engine/estimation/first_guess/snapshots.h"
#include "engine/vehicle/parameter.h"

namespace twintrack {

struct PowertrainGuess {
    bool engineSpeedKnown = false;
    double gearboxWorth = 0; ///< the share by which the error of the acceleration is greater with one gear
};

/// Sets the gearbox, the drive map's knots and priors, and the brakes of a car's table from regressions on the logs.
/// `gearbox` forces stepped gears on or off.
PowertrainGuess guessPowertrain(ParameterTable& table, const WindowSet& windows, std::optional<bool> gearbox,
                                const Job& job);

} // namespace twintrack
