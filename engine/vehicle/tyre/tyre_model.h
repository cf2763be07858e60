#pragma once

#include "engine/vehicle/tyre/magic_tyre.h"
#include "engine/vehicle/tyre/network_tyre.h"

#include <variant>

namespace twintrack {

using TyreModel = std::variant<MagicTyre, NetworkTyre>;

inline TyreForces forcesOf(const TyreModel& model, const TyreInput& input) {
    return std::visit([&](const auto& tyre) { return tyre.forces(input); }, model);
}

inline const TyreRange& validRange(const TyreModel& model) {
    return std::visit([](const auto& tyre) -> const TyreRange& { return tyre.range; }, model);
}

} // namespace twintrack
