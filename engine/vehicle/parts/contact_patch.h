#pragma once

#include "engine/core/numbers/scalar.h"

namespace twintrack {

/// The unit vector along a wheel, in the body's axes.
template <class T>
struct Heading {
    T x;
    T y;
};

/// The slip angle of a tyre, which follows the wheel's motion over a relaxation length. It is sound at rest and in
/// reverse.
template <class T>
class ContactPatch {
public:
    T slipAngle; ///< the mean over the step
    T speed;     ///< along the wheel
    T response;  ///< of slipAngle to sideways velocity within the step, s/m

    /// `vx` and `vy` are the hub's velocity in the body's axes.
    void start(const T& vx, const T& vy, const Heading<T>& heading) {
        locate(vx, vy, heading);
        slipAngle = atEnd_ = steady_;
    }

    void roll(const T& vx, const T& vy, const Heading<T>& heading, const T& relaxationLength, double step) {
        locate(vx, vy, heading);
        // The length fades out at a walk, or a stopped car would rock on undamped springs.
        const T squared = rolling_ * rolling_;
        const T b = relaxationLength * abs(speed) / (step * (squared + 2.25)); // relaxation time over the step
        const T scale = 1.0 / (b * b + b + 0.5);
        const T meanLeft = b * (b + 0.5) * scale; // (1 − e^(−1/b)) b, to second order
        const T lagging = atEnd_ - steady_;
        slipAngle = steady_ + lagging * meanLeft;
        const T endLeft = b * b * scale;
        atEnd_ = steady_ + lagging * endLeft;
        response = (1.0 - meanLeft) / rolling_;
        endResponse_ = (1.0 - endLeft) / rolling_;
    }

    /// The hub turned out to move sideways this much faster than roll() was told.
    void correct(const T& speedChange) { atEnd_ += endResponse_ * speedChange; }

private:
    void locate(const T& vx, const T& vy, const Heading<T>& heading) {
        constexpr double creep = 0.5; // m/s; below it the tyre acts as a damper
        speed = vx * heading.x + vy * heading.y;
        rolling_ = maximum(abs(speed), creep);
        steady_ = atan((vy * heading.x - vx * heading.y) / rolling_);
    }

    T rolling_;
    T steady_;
    T atEnd_;
    T endResponse_;
};

} // namespace twintrack
