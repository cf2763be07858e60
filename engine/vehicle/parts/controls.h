#pragma once

#include "engine/core/numbers/scalar.h"

namespace twintrack {

/// What acts on the car midway through a step, after the actuators' delays and lags.
template <class T>
struct Controls {
    T throttle;
    T brake;
    T steer; ///< road wheel angle
    Plain<T> direction;
    Plain<T> speed; ///< where it is imposed: at the end of the step
    Plain<T> acceleration;
    Plain<T> grade;
    Plain<T> bank;
    Plain<T> gravityX; ///< in the road's axes
    Plain<T> gravityY;
    Plain<T> gravityDown;
};

} // namespace twintrack
