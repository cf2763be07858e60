#pragma once

#include "engine/simulation/simulator.h"
#include "engine/vehicle/lab/model.h"

#include <optional>

namespace twintrack::lab {

/// The physical model that a sheet's simulator names, if it is kinematic or newton-euler.
std::optional<Kind> planarKindNamed(std::string_view simulator);

/// One of those two as a Simulator, over the table of parametersOf(). It gives vx, vy and yaw rate, and NaN for the
/// rest.
const Simulator& planarSimulator(Kind kind);

/// The mean of the inputs from `start` over `seconds`, so that a wheel's distance is kept however its speed jitters.
Input meanInput(const DriverInputs& inputs, double start, double seconds);

/// The velocities measured by the start of an episode. Without vy, the rear axle is taken not to slip.
Triple<double> startVelocities(const StartState& start, const Vehicle& vehicle);

} // namespace twintrack::lab
