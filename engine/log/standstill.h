#pragma once

#include "engine/log/log.h"

namespace twintrack {

/// The stretches of a second or more in which the vehicle neither moves nor turns. Empty without a speed.
std::vector<Stretch> findStandstills(const Log& log);

} // namespace twintrack
