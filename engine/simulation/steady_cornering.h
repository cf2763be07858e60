#pragma once

#include "engine/simulation/simulator.h"
#include "engine/vehicle/parameter.h"

namespace twintrack {

/// The handling figures of a sheet that follow from the other parameters. The last is the roll gradient.
inline constexpr int handlingFigureCount = 4;
ParameterTable handlingFigureTable();

/// Drives a built-in car round a circle of 14.4 wheelbases (40 m for a saloon) at 1 to 4 m/s², with true sensors and
/// steering, and gives the figures in the table's order.
std::array<double, handlingFigureCount> measureHandlingFigures(const Simulator& simulator,
                                                               std::span<const double> values);

} // namespace twintrack
