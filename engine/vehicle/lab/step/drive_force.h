#pragma once

#include "engine/core/numbers/scalar.h"
#include "engine/vehicle/lab/step/vehicle.h"

namespace twintrack::lab {

/// A force, and how much it falls as the speed in its direction rises. The latter keeps a step stable.
template <class T>
struct Force {
    T value;
    T damping;
};

/// The secant of a force that rises with `slope` over x until it meets `limit`.
template <class T>
T clippedSlope(double slope, const T& x, double limit) {
    return minimum(limit / (abs(x) + 1e-12), slope);
}

/// Along the driven wheel, which rolls at `speed`: motor, brake and drag, or the grip that ties it to a given speed.
template <class T>
Force<T> driveForce(const Vehicle& vehicle, const T& speed, double drive, double brake) {
    if (!vehicle.pedals) {
        const T slip = vehicle.speedGain * drive - speed;
        const T grip = clippedSlope(vehicle.driveSlope, slip, vehicle.driveForceLimit);
        return {grip * slip, grip};
    }
    const double direction = drive < 0 ? -1 : 1;
    const T lacking = maximum(vehicle.freeSpeed * abs(drive) - maximum(direction * speed, 0.0), 0.0);
    const T motor = select(lacking > 0.0, clippedSlope(vehicle.driveSlope, lacking, vehicle.driveForceLimit), 0.0);
    const double pressed = maximum(brake, 0.0);
    const T braking = clippedSlope(pressed * vehicle.brakeSlope, speed,
                                   minimum(pressed * vehicle.brakeForce, vehicle.brakeForceLimit));
    const T resisting = braking + maximum(vehicle.linearDrag + vehicle.quadraticDrag * abs(speed), 0.0);
    return {direction * motor * lacking - resisting * speed, motor + resisting};
}

} // namespace twintrack::lab
