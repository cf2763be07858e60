#include "engine/vehicle/tyre/axle_tyre.h"

#include "engine/vehicle/parts/tyre.h"

namespace twintrack {

double staticWheelLoad(const Constants<double>& car, int axle) {
    const double rearShare = car[slot::Lf] / car[slot::Wheelbase];
    return car[slot::Mass] * gravity * (axle == rearAxle ? rearShare : 1 - rearShare) / 2;
}

TyreForces simulatedTyreForces(const Constants<double>& car, int axle, const TyreInput& input) {
    const Tyre<double> tyre(car, axle);
    const Grip<double> grip = tyre.grip(input.load, false);
    return {tyre.usage(grip, input.slipRatio) * tyre.traction(grip, input.slipAngle),
            tyre.sideForce(grip, input.slipAngle, input.slipRatio)};
}

MagicTyre magicTyreOf(const Constants<double>& car, int axle) {
    MagicTyre tyre{.nominalLoad = staticWheelLoad(car, axle)};
    Coefficients<double>& c = tyre.coefficients;
    // The simulators' c is 1 / PKY2², so a stiffness in proportion to load needs a very large PKY2.
    const double sensitivity = std::max(car[slot::StiffnessLoadSensitivity], 1e-10);
    c["PKY2"] = 1 / std::sqrt(sensitivity);
    c["PKY1"] = -car[slot::TyreStiffnessFront + axle] / 2 * (1 + sensitivity) * c["PKY2"] / (2 * tyre.nominalLoad);
    c["PCY1"] = car[slot::TyreShapeFront + axle];
    c["PEY1"] = car[slot::TyreCurvatureFront + axle];
    c["PDY1"] = car[slot::FrictionFront + axle];
    c["PDY2"] = c["PDY1"] * car[slot::FrictionLoadSensitivity];
    c["PCX1"] = longitudinalShape;
    c["PKX1"] = car[slot::SlipStiffness];
    c["PDX1"] = c["PDY1"] * car[slot::LongitudinalFriction];
    c["PDX2"] = c["PDY2"] * car[slot::LongitudinalFriction];
    c["RBX1"] = car[slot::CombinedSlipLongitudinal];
    c["RBY1"] = car[slot::CombinedSlipLateral];
    c["RCX1"] = c["RCY1"] = 1;
    c["LMUX"] = c["LMUY"] = car[slot::RoadFriction];
    // Far above this load the simulators stop friction from falling, which the Magic Formula cannot.
    tyre.range = {{0, -1, -1.5, -0.2}, {3 * tyre.nominalLoad, 1, 1.5, 0.2}};
    return tyre;
}

} // namespace twintrack
