#pragma once

#include "engine/core/job.h"
#include "engine/evaluation/windows.h"
#include "engine/vehicle/parameter.h"
#include "engine/vehicle/vehicle_facts.h"

namespace twintrack {

struct FirstGuess {
    ParameterTable table;      ///< with every term on that the logs could tell about
    bool massMeasured = false; ///< from the drive torque; the mass's spread is then its standard error
    double gearboxWorth = 0;
    double peakLateralAcceleration = 0; ///< in the logs, m/s²
    std::vector<std::string> notes;
};

/// What plain regressions on the logs tell of a car before any simulation: its mass, gearbox, and the rough size of its
/// drive, brakes, grip and steering ratio. `gearbox` forces stepped gears on or off.
FirstGuess guessCar(const VehicleFacts& facts, const WindowSet& windows, std::optional<bool> gearbox, const Job& job);

/// An earlier guess, for the same logs under other masks. Throws InputError if they now give another mass.
FirstGuess renewGuess(FirstGuess guess, const VehicleFacts& facts, const WindowSet& windows);

} // namespace twintrack
