#pragma once

#include "engine/log/log.h"

namespace twintrack {

/// The indices of samples that leap away from both their neighbourhoods and return within a few samples. Steps, ramps
/// and noise are not spikes.
std::vector<std::size_t> findSpikes(const Channel& channel);

/// The channel with its spikes replaced by a line between their neighbours.
Channel despiked(const Channel& channel);

} // namespace twintrack
