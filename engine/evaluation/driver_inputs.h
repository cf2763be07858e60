#pragma once

#include "engine/log/cleaned_log.h"
#include "engine/vehicle/episode.h"
#include "engine/vehicle/wiring.h"

namespace twintrack {

/// The log's inputs on the simulators' grid, with spikes removed. Adds to `blocked` where one is masked or missing for
/// long, and bridges it with a line. Throws InputError for a log of more than 24 hours.
DriverInputs resampleInputs(const CleanedLog& log, const Wiring& wiring, std::vector<Stretch>& blocked);

/// The channel's finite samples outside its masks, with spikes removed.
Channel trustedSamples(const Channel& channel, std::span<const Mask> masks);

/// The longest time between two samples that is not a gap.
double longestPause(const Channel& channel);

} // namespace twintrack
