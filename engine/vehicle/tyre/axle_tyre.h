#pragma once

#include "engine/vehicle/car_slots.h"
#include "engine/vehicle/tyre/magic_tyre.h"

namespace twintrack {

/// On one wheel of the axle, at rest and without payload.
double staticWheelLoad(const Constants<double>& car, int axle);

/// What the simulators' own tyre gives for one wheel of the axle, in steady state.
TyreForces simulatedTyreForces(const Constants<double>& car, int axle, const TyreInput& input);

/// The MF 5.2 tyre with those forces, softening aside. The road's friction is in LMUX and LMUY.
MagicTyre magicTyreOf(const Constants<double>& car, int axle);

} // namespace twintrack
