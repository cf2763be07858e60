#pragma once

#include "engine/evaluation/windows.h"
#include "engine/simulation/manoeuvres.h"
#include "engine/simulation/virtual_vehicles.h"

namespace twintrack {

/// The vehicle driven through these manoeuvres in the full simulator, cut into windows.
WindowSet virtualWindows(const VirtualVehicle& vehicle, std::span<const Manoeuvre> manoeuvres, const Job& job);

/// Mixed driving that no training with this seed has seen.
WindowSet heldOutVirtualWindows(const VirtualVehicle& vehicle, std::uint32_t seed, const Job& job);

} // namespace twintrack
