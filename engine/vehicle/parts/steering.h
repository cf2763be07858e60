#pragma once

#include "engine/vehicle/car_slots.h"
#include "engine/vehicle/parts/contact_patch.h"

namespace twintrack {

/// From the driver's angle to where the wheels of each axle point.
template <class T>
class Steering {
public:
    explicit Steering(const Constants<T>& p) : p_(p) {}

    [[nodiscard]] Heading<T> front(const T& demand, const T& roll, const T& sideForce) const {
        // The progression levels off, so that angles beyond those of the logs stay sane.
        const T squared = demand * demand;
        const T angle = demand * (p_[slot::SteerGain] + p_[slot::SteerCubic] * squared / (1.0 + 10.0 * squared)) +
                        p_[slot::SteerAsymmetry] * abs(demand) + p_[slot::SteerOffset] +
                        p_[slot::RollSteerFront] * roll - p_[slot::SteerCompliance] * sideForce;
        return {cos(angle), sin(angle)};
    }

    [[nodiscard]] Heading<T> rear(const T& roll) const { return {T(1.0), p_[slot::RollSteerRear] * roll}; }

    /// Ackermann's geometry, for a front wheel `y` to the left of the middle.
    [[nodiscard]] Heading<T> atSide(const Heading<T>& middle, const T& y) const {
        const T x = middle.x - y / p_[slot::Wheelbase] * middle.y;
        const T length = sqrt(x * x + middle.y * middle.y);
        return {x / length, middle.y / length};
    }

private:
    const Constants<T>& p_;
};

} // namespace twintrack
