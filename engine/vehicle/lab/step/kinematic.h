#pragma once

#include "engine/vehicle/lab/step/drive_force.h"

namespace twintrack::lab {

/// No wheel slips sideways. The one freedom left is the front wheel's speed w, which is regular at any steering angle:
/// vx = w cos δ and yaw rate = w sin δ / wheelbase.
inline State stepKinematic(const Vehicle& vehicle, const State& seen, const Input& input, double seconds) {
    const State state = fromSensor(vehicle, seen);
    State next = actuated(vehicle, state, input, seconds);
    const double c = cos(next.steer);
    const double gearing = vehicle.frontDriveShare + (1 - vehicle.frontDriveShare) * c; // driven speed over w
    double w = 0;
    if (vehicle.pedals) {
        w = state.vx * cos(state.steer) + vehicle.wheelbase * state.yawRate * sin(state.steer);
        const Force<double> force = driveForce(vehicle, gearing * w, next.drive, input.brake);
        w += seconds * gearing * force.value / (vehicle.mass + seconds * gearing * gearing * force.damping);
    } else { // rear wheels cannot push a front wheel that stands across
        w = vehicle.speedGain * next.drive * gearing / maximum(gearing * gearing, 0.01);
    }
    next.vx = w * c;
    next.yawRate = w * sin(next.steer) / vehicle.wheelbase;
    next.vy = vehicle.sensorAhead * next.yawRate;
    return toSensor(vehicle, next);
}

} // namespace twintrack::lab
