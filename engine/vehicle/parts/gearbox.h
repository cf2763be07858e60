#pragma once

#include "engine/core/numbers/scalar.h"
#include "engine/vehicle/car_slots.h"

namespace twintrack {

/// 0 up to x = 0, 1 from x = 1, and smooth between.
template <class T>
T smoothStep(const T& x) {
    const T s = clampTo(x, 0.0, 1.0);
    return s * s * (3.0 - 2.0 * s);
}

/// The road speeds between which a gearbox keeps its gear, at this pedal. A downshift is always below the upshift that
/// would undo it.
template <class T>
T upshiftSpeed(const Constants<T>& p, const T& released, const T& pedal) {
    return released * (1.0 + p[slot::UpshiftPedalGain] * pedal);
}

template <class T>
T downshiftSpeed(const Constants<T>& p, const T& released, const T& releasedUpshift, const T& pedal) {
    return minimum(released * (1.0 + p[slot::DownshiftPedalGain] * pedal),
                   0.97 * upshiftSpeed(p, releasedUpshift, pedal));
}

/// Stepped gears that shift by road speed and pedal. A shift is timed within the step, so that the motion is continuous
/// in the shift speeds and has derivatives with respect to them.
template <class T>
class Gearbox {
    using V = Plain<T>;

public:
    T ratio;   ///< engine speed over wheel speed
    T engaged; ///< share of the torque that passes

    Gearbox(const Constants<T>& p, double step) : p_(p), step_(step) {}

    /// `gear` counts from 0.
    void start(const V& gear) {
        engage(gear);
        ratio = from_ = to_;
        engaged = T(1.0);
        sinceShift_ = T(10.0);
    }

    void advance(const T& speed, const T& pedal) {
        sinceShift_ += step_;
        const T pastUp = speed - upshiftSpeed(p_, up_, pedal);
        const T pastDown = downshiftSpeed(p_, down_, upFromBelow_, pedal) - speed;
        const auto goesUp = pastUp > 0.0 && gear_ < valueOf(p_[slot::GearCount]) - 1.5;
        const auto shifts = goesUp || (pastDown > 0.0 && gear_ > 0.5);
        if (anyOf(shifts)) {
            constexpr double slowest = 0.2; // m/s²; a threshold that is only grazed has no sharp time
            const T past = select(goesUp, pastUp, pastDown);
            const T ago =
                minimum(step_ * past / maximum(past - select(goesUp, pastUp_, pastDown_), slowest * step_), step_);
            sinceShift_ = select(shifts, ago, sinceShift_);
            from_ = select(shifts, ratio, from_);
            engage(gear_ + select(shifts, select(goesUp, 1.0, -1.0), 0.0));
        }
        pastUp_ = pastUp;
        pastDown_ = pastDown;
        const T progress = smoothStep<T>(sinceShift_ / p_[slot::ShiftTime]);
        ratio = from_ + progress * (to_ - from_);
        engaged = 1.0 - 4.0 * p_[slot::ShiftDip] * progress * (1.0 - progress);
    }

    [[nodiscard]] const V& gear() const { return gear_; }

private:
    void engage(const V& gear) {
        gear_ = gear;
        to_ = p_[slot::GearRatio];
        up_ = upFromBelow_ = p_[slot::UpshiftSpeed];
        down_ = p_[slot::DownshiftSpeed];
        for (int i = 1; i < maxGears && anyOf(gear > i - 0.5); ++i) {
            const auto reached = gear > i - 0.5;
            to_ = select(reached, p_[slot::GearRatio + i], to_);
            down_ = select(reached, p_[slot::DownshiftSpeed + i - 1], down_);
            upFromBelow_ = select(reached, p_[slot::UpshiftSpeed + i - 1], upFromBelow_);
            if (i + 1 < maxGears)
                up_ = select(reached, p_[slot::UpshiftSpeed + i], up_);
        }
    }

    const Constants<T>& p_;
    double step_;
    V gear_;
    T from_;
    T to_;
    T up_;
    T down_;
    T upFromBelow_;
    T sinceShift_;
    T pastUp_{-1.0}; ///< by how much the speed was beyond the threshold, a step ago
    T pastDown_{-1.0};
};

} // namespace twintrack
