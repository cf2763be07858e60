#pragma once

#include "engine/log/log.h"

namespace twintrack {

struct ShiftEstimate {
    double shift = 0;      ///< seconds to add to the channel's time
    std::string reference; ///< what it was lined up with
    double correlation = 0;
    bool includesResponse = false; ///< the channel is a driver input, so the vehicle's own delay is part of the shift
};

/// The shift, within ±3 s, that best lines a channel up with what the log's other channels say that it should be.
/// Throws InputError if nothing in the log can serve as a reference, or the two do not resemble each other.
ShiftEstimate estimateShift(const Log& log, Role role);

} // namespace twintrack
