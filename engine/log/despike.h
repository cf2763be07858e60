#pragma once

#include "engine/log/log.h"

namespace twintrack {

/// Gears and torques hold, step and chatter in a sound vehicle, so no leap of theirs is a fault. Nor is one of a driven
/// wheel's speed: an encoder makes up for a late count with the next, and removing that would lose distance.
constexpr bool leapsByNature(std::optional<Role> role) {
    return role == Role::Gear || role == Role::DriveTorque || role == Role::BrakeTorque || role == Role::DriveSpeed;
}

/// The indices of samples that leap away from both their neighbourhoods and return within a few samples. Steps, ramps
/// and noise are not spikes.
std::vector<std::size_t> findSpikes(const Channel& channel);

/// The channel with its spikes replaced by a line between their neighbours.
Channel despiked(const Channel& channel);

} // namespace twintrack
