#pragma once

#include "engine/log/role.h"

#include <string>

namespace twintrack {

/// What a column's name says that it holds.
struct NameReading {
    enum class Kind : std::uint8_t {
        Plain,
        AnySteering, ///< the name does not say whether it is the road wheel or the hand wheel
        Compass      ///< a heading, clockwise from north
    };

    std::optional<Role> role; ///< empty: time
    Kind kind = Kind::Plain;
    int rank = 0;       ///< of several columns for one role, the lowest is the likeliest; 0 is the role's own name
    bool loose = false; ///< the name has words that are not understood
    std::string unit;   ///< a unit that ends the name, as in "Ux_mps"
};

/// Understands names by their words, in any order, case and abbreviation: "LatAcc", "CG Accel Lateral", "acc_y".
std::optional<NameReading> readColumnName(std::string_view name);

} // namespace twintrack
