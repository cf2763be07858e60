#pragma once

#include "engine/log/log.h"

namespace twintrack {

/// Which samples a rate of change may be taken from.
enum class Reach : std::uint8_t { PastOnly, BothSides };

/// The seconds of a channel that its rate of change is taken over.
inline constexpr double derivationSpan = 0.2;

/// The slope of a parabola fitted to that span of the channel at each sample. It has no lag either way. From the
/// past only it is noisier, and the first sample is NaN.
Channel rateOfChange(const Channel& channel, Reach reach);

/// Adds x (east) and y (north), in metres from the first fix, to a log that has only latitude and longitude.
void derivePosition(Log& log);

/// Those of vx, vy and yaw_rate that x, y and yaw give. Without yaw, vx is the speed along the path.
std::vector<Channel> velocitiesFromPose(const Log& log, Reach reach);

/// Adds the velocities that the log lacks and its other channels give, and notes each. Every value comes from samples
/// at or before its own time, so that a simulation may start from it.
void deriveMissingMotion(Log& log);

/// Whether one of the log's derived channels comes from this one.
bool feedsDerivedChannel(const Log& log, Role role);

} // namespace twintrack
