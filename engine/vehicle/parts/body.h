#pragma once

#include "engine/core/numbers/scalar.h"
#include "engine/vehicle/car_slots.h"

namespace twintrack {

template <class T>
struct PlanarMotion {
    T vx;
    T vy;
    T yawRate;
};

/// The rigid body in the road's plane.
///
/// Tyres at low speed are far too stiff for an explicit step. So forces are taken at the middle of the step as the last
/// step's rates predict it, and one Newton iteration of the implicit midpoint rule corrects the lateral rates. That is
/// of second order, and stable at any speed.
template <class T>
class Body {
public:
    T mass;
    PlanarMotion<T> motion;
    PlanarMotion<T> rate;
    std::array<T, 2> axlePosition; ///< ahead of the centre of gravity
    std::array<T, 2> correction;   ///< to each axle's sideways velocity midway through the last step

    Body(const Constants<T>& p, double step)
        : mass(p[slot::Mass] + p[slot::Payload]), axlePosition{p[slot::Lf], p[slot::Lf] - p[slot::Wheelbase]},
          inertia_(p[slot::YawInertia] * mass / p[slot::Mass]), step_(step) {}

    [[nodiscard]] PlanarMotion<T> midStep() const {
        return {motion.vx + step_ / 2 * rate.vx, motion.vy + implicitness * step_ * rate.vy,
                motion.yawRate + implicitness * step_ * rate.yawRate};
    }

    /// `damping` is each axle's side force per sideways velocity, or more.
    void turn(const T& sideForce, const T& moment, const std::array<T, 2>& damping) {
        const double span = 1.2 * implicitness * step_; // the margin keeps the iteration stable
        const T front = span * damping[frontAxle];
        const T rear = span * damping[rearAxle];
        const T frontArm = front * axlePosition[frontAxle];
        const T rearArm = rear * axlePosition[rearAxle];
        const T a = mass + front + rear;
        const T b = frontArm + rearArm;
        const T c = inertia_ + frontArm * axlePosition[frontAxle] + rearArm * axlePosition[rearAxle];
        const T forceLeft = sideForce - mass * rate.vy;
        const T momentLeft = moment - inertia_ * rate.yawRate;
        const T perDeterminant = 1.0 / (a * c - b * b);
        const T sideways = (c * forceLeft - b * momentLeft) * perDeterminant;
        const T turning = (a * momentLeft - b * forceLeft) * perDeterminant;
        rate.vy += sideways;
        rate.yawRate += turning;
        motion.vy += step_ * rate.vy;
        motion.yawRate += step_ * rate.yawRate;
        for (const int axle : {frontAxle, rearAxle})
            correction[axle] = implicitness * step_ * (sideways + axlePosition[axle] * turning);
    }

    void accelerate(const T& acceleration) {
        rate.vx = acceleration;
        motion.vx += step_ * acceleration;
    }

private:
    static constexpr double implicitness = 0.55; // just past the midpoint, which damps ringing near rest

    T inertia_;
    double step_;
};

} // namespace twintrack
