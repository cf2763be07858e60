#pragma once

#include "engine/core/numbers/scalar.h"
#include "engine/vehicle/car_slots.h"

namespace twintrack {

/// The force that the brakes can exert, summed over the wheels.
template <class T>
T brakeForce(const Constants<T>& p, const T& pedal) {
    const T pressed = maximum(pedal, 0.0);
    return p[slot::BrakeForce] * pressed * (1.0 + p[slot::BrakeCurve]) /
           (1.0 + p[slot::BrakeCurve] * minimum(pressed, 1.0));
}

/// Anti-lock braking and traction control: the share of a tyre's traction that is used when `wanted` is asked for.
template <class T>
T limitedUsage(const Constants<T>& p, const T& wanted) {
    const T share = clampTo(wanted / p[slot::GripLimit], -20.0, 20.0);
    const T squared = share * share;
    const T fourth = squared * squared;
    return p[slot::GripLimit] * share / sqrt(sqrt(sqrt(1.0 + fourth * fourth)));
}

} // namespace twintrack
