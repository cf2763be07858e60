#pragma once

#include "engine/log/log.h"

namespace twintrack {

/// Gives a log without a position the x, y and yaw that its velocities add up to. They drift, so they serve only to
/// draw a route. False if the log has a position, or lacks vx or the yaw rate.
bool addDeadReckonedPose(Log& log);

} // namespace twintrack
