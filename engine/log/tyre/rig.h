#pragma once

#include "engine/log/tyre/rig_columns.h"
#include "engine/log/tyre/sweeps.h"

namespace twintrack {

/// The signs of a rig's data. To reach ISO-W, SAE's slip angle and Fy are negated; adapted SAE's (Pacejka's) Fy; and
/// adapted ISO's slip angle and camber. Loads are made positive in all of them.
enum class RigAxes : std::uint8_t { Iso, Sae, AdaptedSae, AdaptedIso };

template <>
struct Names<RigAxes> {
    static constexpr std::array names{"iso", "sae", "adapted-sae", "adapted-iso"};
};

struct RigChoices {
    ColumnChoices columns;
    std::optional<RigAxes> axes; ///< empty: worked out from the data

    bool operator==(const RigChoices&) const = default;
};

/// One file of rig data, in SI and ISO-W axes, cut into sweeps.
struct Rig {
    std::array<RigColumn, rigChannelCount> columns;
    RigAxes axes = RigAxes::Iso;
    std::vector<Sweep> sweeps;
    std::vector<std::string> notes; ///< what was worked out or left out, and why
};

/// Throws InputError naming the file and the cure.
Rig rigFrom(const Source& source, const RigChoices& choices = {});

} // namespace twintrack
