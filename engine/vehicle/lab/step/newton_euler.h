#pragma once

#include "engine/vehicle/lab/step/drive_force.h"

#include <array>

namespace twintrack::lab {

/// Along x, along y and about z, at the centre of gravity.
using Planar = std::array<double, 3>;

inline double dot(const Planar& a, const Planar& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

inline Planar cross(const Planar& a, const Planar& b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

/// One linearly implicit Euler step of a rigid body, (M + h D) Δv = h F, which is stable however stiff the tyres are.
class RigidBodyStep {
public:
    RigidBodyStep(const Vehicle& vehicle, const Planar& v, double seconds)
        : columns_{
              {{vehicle.mass / seconds, 0, 0}, {0, vehicle.mass / seconds, 0}, {0, 0, vehicle.yawInertia / seconds}}},
          load_{vehicle.mass * v[2] * v[1], -vehicle.mass * v[2] * v[0], 0} {}

    /// A force that acts along `line` and depends on the speed along `sensed`.
    void add(const Force<double>& force, const Planar& line, const Planar& sensed) {
        for (std::size_t i = 0; i < 3; ++i) {
            load_[i] += force.value * line[i];
            for (std::size_t j = 0; j < 3; ++j)
                columns_[j][i] += force.damping * line[i] * sensed[j];
        }
    }

    [[nodiscard]] Planar after(const Planar& v) const {
        const Planar first = cross(columns_[1], columns_[2]);
        const double scale = 1 / dot(columns_[0], first);
        return {v[0] + scale * dot(load_, first), v[1] + scale * dot(load_, cross(columns_[2], columns_[0])),
                v[2] + scale * dot(load_, cross(columns_[0], columns_[1]))};
    }

private:
    std::array<Planar, 3> columns_;
    Planar load_;
};

/// A piecewise-linear tyre. `rolling` includes the creep speed, so the slip angle is sound at rest and in reverse.
inline Force<double> sideForce(double sideways, double rolling, double stiffness, double limit, bool smallAngles) {
    const double slip = sideways / rolling;
    const double angle = smallAngles ? slip : atan(slip);
    const double slope = smallAngles ? stiffness : clippedSlope(stiffness, angle, limit);
    return {-slope * angle, slope * (abs(slip) > 1e-9 ? angle / slip : 1) / rolling};
}

/// A rigid body on two axles. With `smallAngles` it is linear in the steering and slip angles, and no tyre saturates.
inline State stepNewtonEuler(const Vehicle& vehicle, const State& seen, const Input& input, double seconds,
                             bool smallAngles) {
    constexpr double longestStep = 0.0126; // s
    const int steps = 1 + static_cast<int>(seconds / longestStep);
    const double h = seconds / steps;
    const double a = vehicle.lf;
    const double b = vehicle.wheelbase - a;
    const double front = vehicle.frontDriveShare;
    const double sensor = vehicle.sensorAhead - b;
    State state = fromSensor(vehicle, seen);
    Planar v{state.vx, state.vy - sensor * state.yawRate, state.yawRate};
    for (int step = 0; step < steps; ++step) {
        state = actuated(vehicle, state, input, h);
        const double c = smallAngles ? 1 : cos(state.steer);
        const double s = smallAngles ? state.steer : sin(state.steer);
        const double kept = smallAngles ? 0 : s; // sin δ where it multiplies another small quantity
        const Planar alongFront{c, kept, a * kept};
        const Planar acrossFront{-s, c, a * c};
        const Planar acrossRear{0, 1, -b};
        const Planar alongDriven{front * c + 1 - front, front * kept, front * a * kept};

        RigidBodyStep body(vehicle, v, h);
        body.add(driveForce(vehicle, dot(alongDriven, v), state.drive, input.brake),
                 {alongDriven[0], front * s, front * a * s}, alongDriven);
        body.add(sideForce(dot(acrossFront, v), abs(dot(alongFront, v)) + vehicle.creepSpeed,
                           vehicle.corneringStiffnessFront, vehicle.sideForceLimitFront, smallAngles),
                 {-kept, c, a * c}, acrossFront);
        body.add(sideForce(dot(acrossRear, v), abs(v[0]) + vehicle.creepSpeed, vehicle.corneringStiffnessRear,
                           vehicle.sideForceLimitRear, smallAngles),
                 acrossRear, acrossRear);
        v = body.after(v);
    }
    return toSensor(vehicle, {v[0], v[1] + sensor * v[2], v[2], state.steer, state.drive});
}

} // namespace twintrack::lab
