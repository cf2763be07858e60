#pragma once

#include "engine/log/mapping.h"
#include "engine/log/relations.h"

namespace twintrack {

/// A change to how one role is mapped.
struct MappingFix {
    bool flip = false;
    std::string unit; ///< empty keeps it
    double scale = 1;
    double addedSi = 0;       ///< added to the channel, in its SI unit
    std::optional<Role> role; ///< the role that the column should have instead
    bool unmap = false;       ///< the column should have no role
    std::string description;  ///< such as "reverse its sign"
};

/// A way in which a mapped log breaks the laws of motion.
struct Concern {
    Role channel = Role::Vx; ///< the likeliest culprit
    std::string column;
    std::string evidence;
    std::optional<MappingFix> fix;
    bool plain = false; ///< no sound log could look like this

    /// The column, the evidence and the fix, in a sentence or two.
    [[nodiscard]] std::string message() const;
};

/// Tests the log that `mapping` made of `sources`: yaw rate against steering, ay against vx × yaw rate, ax against the
/// change of vx, pose against velocity, and ranges. It blames the fewest channels that explain all that it finds.
std::vector<Concern> checkMapping(const Log& log, std::span<const Source> sources, const Mapping& mapping,
                                  const SteeringGeometry& geometry = {});

void applyFix(Mapping& mapping, std::span<const Source> sources, const Concern& concern);

} // namespace twintrack
