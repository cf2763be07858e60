#pragma once

#include "engine/log/mask.h"

namespace twintrack {

struct RangeStatistics {
    double minimum = 0;
    double maximum = 0;
    double mean = 0;
    double deviation = 0;
    std::size_t samples = 0;
};

/// Of the channel's samples within the range, without those that are masked or missing. NaN where none is left.
RangeStatistics statisticsOf(const Channel& channel, Stretch range, std::span<const Mask> masks = {});

/// What a calibration can do with the log's roles, and what it cannot for lack of others, in a sentence or two.
std::string describeScope(const Log& log);

} // namespace twintrack
