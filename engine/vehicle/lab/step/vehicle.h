#pragma once

#include <algorithm>
#include <cmath>

// The files of this folder are copied into exported headers, so they keep to C++17 and its standard library.

namespace twintrack::lab {

/// What the driver or controller asks for, held over one step.
struct Input {
    double drive = 0; ///< throttle, negative in reverse gear; or else the driven wheel's speed, m/s
    double brake = 0; ///< pedal, or pressure in Pa
    double steer = 0; ///< rad, positive to the left
};

/// SI, with x forward and y left. The velocities are those of the point that was measured.
struct State {
    double vx = 0;
    double vy = 0;
    double yawRate = 0;
    double steer = 0; ///< the wheel's angle, which follows Input::steer
    double drive = 0; ///< follows Input::drive
};

struct Pose {
    double x = 0;
    double y = 0;
    double yaw = 0;
};

/// The constants of a vehicle with one steered axle. Each model reads those that it needs.
struct Vehicle {
    bool pedals = true; ///< false if Input::drive is a speed
    double wheelbase = 1;
    double sensorAhead = 0; ///< of the rear axle
    double sensorLeft = 0;
    double sensorYaw = 0;
    double frontDriveShare = 1;
    double steeringRatio = 1;
    double steeringGain = 1;
    double steeringOffset = 0;
    double steeringLag = 0;
    double driveLag = 0;
    double speedGain = 1;
    double mass = 1;
    double lf = 0.5;
    double yawInertia = 1;
    double corneringStiffnessFront = 1;
    double corneringStiffnessRear = 1;
    double sideForceLimitFront = 1;
    double sideForceLimitRear = 1;
    double creepSpeed = 1;
    double freeSpeed = 1;
    double driveSlope = 1;
    double driveForceLimit = 1;
    double brakeSlope = 0;
    double brakeForce = 0;
    double brakeForceLimit = 0;
    double linearDrag = 0;
    double quadraticDrag = 0;
};

inline double wheelAngleFor(const Vehicle& vehicle, double steer) {
    return vehicle.steeringGain * steer / vehicle.steeringRatio + vehicle.steeringOffset;
}

/// The state after its two actuators, each a first-order lag, have followed the input for `seconds`.
inline State actuated(const Vehicle& vehicle, State state, const Input& input, double seconds) {
    state.steer += (wheelAngleFor(vehicle, input.steer) - state.steer) * (seconds / (seconds + vehicle.steeringLag));
    state.drive += (input.drive - state.drive) * (seconds / (seconds + vehicle.driveLag));
    return state;
}

/// From the sensor's axes to the vehicle's, on its centre line.
inline State fromSensor(const Vehicle& vehicle, const State& seen) {
    const double c = std::cos(vehicle.sensorYaw);
    const double s = std::sin(vehicle.sensorYaw);
    return {c * seen.vx - s * seen.vy + vehicle.sensorLeft * seen.yawRate, s * seen.vx + c * seen.vy, seen.yawRate,
            seen.steer, seen.drive};
}

inline State toSensor(const Vehicle& vehicle, const State& state) {
    const double c = std::cos(vehicle.sensorYaw);
    const double s = std::sin(vehicle.sensorYaw);
    const double forward = state.vx - vehicle.sensorLeft * state.yawRate;
    return {c * forward + s * state.vy, c * state.vy - s * forward, state.yawRate, state.steer, state.drive};
}

/// The pose after a step from one state to the next.
inline Pose advanced(const Pose& pose, const State& from, const State& to, double seconds) {
    const double forward = (from.vx + to.vx) * seconds / 2;
    const double left = (from.vy + to.vy) * seconds / 2;
    const double turn = (from.yawRate + to.yawRate) * seconds / 2;
    const double c = std::cos(pose.yaw + turn / 2);
    const double s = std::sin(pose.yaw + turn / 2);
    return {pose.x + forward * c - left * s, pose.y + forward * s + left * c, pose.yaw + turn};
}

} // namespace twintrack::lab
