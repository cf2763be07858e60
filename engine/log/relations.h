#pragma once

#include "engine/log/log.h"

namespace twintrack {

/// What is known of the vehicle makes the steering check sharper.
struct SteeringGeometry {
    std::optional<double> wheelbase;
    std::optional<double> ratio;
};

/// One law that a sound log obeys, and what this log makes of it. The gain is a product of powers of channels, so a
/// change of one channel's sign or unit changes it in a known way.
struct Relation {
    std::vector<std::pair<Role, int>> powers; ///< the likeliest culprit first
    double gain = 1;
    double low = 0; ///< a sound gain lies between `low` and `high`
    double high = 0;
    double typical = 0; ///< 0 for a mere range, which has no sign
    /// A gain this many times outside its bounds leaves no doubt; 0 if a sound log could show any gain.
    double plainBeyond = 0;
    bool signIsCertain = false; ///< no sound log could show this gain with the wrong sign
    std::string wrongSign;      ///< what a negative gain means, in words
    std::string wrongSize;      ///< what a gain out of bounds means
    std::optional<Role> mirror; ///< a channel whose sign enters, but not its size

    [[nodiscard]] int powerOf(Role role) const;
};

/// The laws that the log has the channels and the motion to test.
std::vector<Relation> measureRelations(const Log& log, const SteeringGeometry& geometry);

/// The steady angle by which yaw misses the direction of travel, where the log shows one.
std::optional<double> headingError(const Log& log);

} // namespace twintrack
