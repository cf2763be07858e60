#pragma once

#include "engine/core/json_fwd.h"
#include "engine/log/log.h"

namespace twintrack {

/// A bad stretch, kept out of training and scores.
struct Mask {
    Stretch stretch;
    std::optional<Role> channel; ///< empty: every channel
    std::string reason;

    [[nodiscard]] bool covers(Role role) const { return !channel || *channel == role; }
    bool operator==(const Mask&) const = default;
};

/// The log with NaN in place of every masked value.
Log withoutMasked(Log log, std::span<const Mask> masks);

/// The same time as these stretches cover, in order and without overlaps.
std::vector<Stretch> united(std::vector<Stretch> stretches);

/// The seconds of the log that are masked on every channel.
double maskedSeconds(const Log& log, std::span<const Mask> masks);

void to_json(Json& json, const Mask& mask);
void from_json(const Json& json, Mask& mask);

} // namespace twintrack
