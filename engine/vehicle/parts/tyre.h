#pragma once

#include "engine/core/constants.h"
#include "engine/vehicle/car_slots.h"
#include "engine/vehicle/magic_curve.h"

namespace twintrack {

/// The Magic Formula's C for longitudinal force. Its E is 0.
inline constexpr double longitudinalShape = 1.5;

/// What a tyre can do under its present load.
template <class T>
struct Grip {
    T load;
    T stiffness; ///< N/rad
    T peak;      ///< side force, N
};

/// The tyres of one axle: MF 5.2 without camber or shifts, with the static wheel load as its nominal load.
template <class T>
class Tyre {
public:
    Tyre(const Constants<T>& p, int axle)
        : p_(p), shape_(p[slot::TyreShapeFront + axle]), curvature_(p[slot::TyreCurvatureFront + axle]),
          softening_(p[slot::TyreSofteningFront + axle]),
          stiffness_(0.5 * p[slot::TyreStiffnessFront + axle] * (1.0 + p[slot::StiffnessLoadSensitivity])),
          friction_(p[slot::FrictionFront + axle] * p[slot::RoadFriction]),
          leftFriction_(friction_ * p[slot::LeftFrictionShare]) {
        const T rearShare = p[slot::Lf] / p[slot::Wheelbase];
        perNominalLoad_ = 2.0 / (gravity * p[slot::Mass] * (axle == rearAxle ? rearShare : T(1.0 - rearShare)));
    }

    /// Of one wheel. K = PKY1 F0 sin(2 atan(Fz / (PKY2 F0))), in its rational form.
    [[nodiscard]] Grip<T> grip(const T& load, bool left) const {
        const T n = load * perNominalLoad_;
        return {load, stiffness_ * n / (1.0 + p_[slot::StiffnessLoadSensitivity] * n * n),
                (left ? leftFriction_ : friction_) * load *
                    maximum(1.0 + p_[slot::FrictionLoadSensitivity] * (n - 1.0), 0.2)};
    }

    /// Against the slip angle, and weakened by the slip ratio.
    [[nodiscard]] T sideForce(const Grip<T>& grip, const T& slipAngle, const T& slipRatio) const {
        return sideForce(grip.stiffness, grip.peak, slipAngle) * sideWeight(slipRatio);
    }

    /// In pure slip. The formula is flat to second order at zero slip, and real treads are not: softening makes up for
    /// it.
    [[nodiscard]] T sideForce(const T& stiffness, const T& peak, const T& slipAngle) const {
        const T bx = stiffness * slipAngle / (shape_ * peak);
        return -peak * sin(magicAngle<T>(bx * (1.0 - softening_ * abs(bx) / (0.5 + abs(bx))), shape_, curvature_));
    }

    [[nodiscard]] T sideWeight(const T& slipRatio) const {
        const T weighted = p_[slot::CombinedSlipLateral] * slipRatio;
        return 1.0 / sqrt(1.0 + weighted * weighted);
    }

    /// The greatest longitudinal force at this slip angle.
    [[nodiscard]] T traction(const Grip<T>& grip, const T& slipAngle) const {
        const T weighted = p_[slot::CombinedSlipLongitudinal] * slipAngle;
        return p_[slot::LongitudinalFriction] * grip.peak / sqrt(1.0 + weighted * weighted);
    }

    /// The longitudinal force at this slip ratio, as a share of traction().
    [[nodiscard]] T usage(const Grip<T>& grip, const T& slipRatio) const {
        return sin(longitudinalShape * atan(slipRatio / (longitudinalShape * referenceSlip(grip))));
    }

    /// The inverse of usage() below its peak, within 2%, for a model without spinning wheels.
    [[nodiscard]] T slipRatioFor(const Grip<T>& grip, const T& usage) const {
        const T squared = minimum(usage * usage, 0.95);
        return referenceSlip(grip) * usage * (2.0 + 0.24 * squared) / (1.0 + sqrt(1.0 - squared));
    }

private:
    /// The slip ratio at which the first slope would reach the peak.
    [[nodiscard]] T referenceSlip(const Grip<T>& grip) const {
        return p_[slot::LongitudinalFriction] * grip.peak / (p_[slot::SlipStiffness] * grip.load);
    }

    const Constants<T>& p_;
    const T& shape_;
    const T& curvature_;
    const T& softening_;
    T stiffness_;
    T friction_;
    T leftFriction_;
    T perNominalLoad_;
};

} // namespace twintrack
