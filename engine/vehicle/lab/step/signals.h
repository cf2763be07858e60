#pragma once

#include "engine/vehicle/lab/step/drive_force.h"

#include <array>

/// The kinematic state is the front wheel's rolling speed Vf and the slips Af and Ar: each axle's sideways speed over
/// its rolling speed plus the creep speed. It maps to the velocities one to one, at rest and at 90° too.
namespace twintrack::lab {

/// The quantities that sparse terms multiply and networks read.
namespace signal {
enum Index : unsigned char {
    One,
    Vf,
    Af,
    Ar,
    Vx,
    Vy,
    YawRate,
    SizeOfVf,
    SizeOfAf,
    SizeOfAr,
    SignOfVf,
    FrontForce,
    RearForce,
    PerFrontSpeed,
    PerRearSpeed,
    Steer,
    SinSteer,
    CosSteer,
    SteerRate,
    Pedal,
    Brake,
    Push,
    Count
};
} // namespace signal

template <class T>
using Triple = std::array<T, 3>;

template <class T>
using Signals = std::array<T, signal::Count>;

/// During a step in which the actuators go from `now` to `next`. `v` is vx, vy and yaw rate at its start.
template <class T>
Signals<T> signalsOf(const Vehicle& vehicle, const Triple<T>& v, const State& now, const State& next, double brake,
                     double seconds) {
    const double c = cos(now.steer);
    const double s = sin(now.steer);
    const T front = v[1] + (vehicle.wheelbase - vehicle.sensorAhead) * v[2];
    const auto saturated = [](const T& slip, double knee) -> T {
        return slip / sqrt(1.0 + slip * slip / (knee * knee));
    };

    Signals<T> x;
    x[signal::One] = T(1.0);
    x[signal::Vx] = v[0];
    x[signal::Vy] = v[1];
    x[signal::YawRate] = v[2];
    x[signal::Vf] = v[0] * c + front * s;
    x[signal::SizeOfVf] = abs(x[signal::Vf]);
    x[signal::SignOfVf] = x[signal::Vf] / (x[signal::SizeOfVf] + 0.1 * vehicle.creepSpeed);
    x[signal::PerFrontSpeed] = 1.0 / (x[signal::SizeOfVf] + vehicle.creepSpeed);
    x[signal::PerRearSpeed] = 1.0 / (abs(v[0]) + vehicle.creepSpeed);
    x[signal::Af] = (front * c - v[0] * s) * x[signal::PerFrontSpeed];
    x[signal::Ar] = (v[1] - vehicle.sensorAhead * v[2]) * x[signal::PerRearSpeed];
    x[signal::SizeOfAf] = abs(x[signal::Af]);
    x[signal::SizeOfAr] = abs(x[signal::Ar]);
    x[signal::FrontForce] = saturated(x[signal::Af], vehicle.sideForceLimitFront / vehicle.corneringStiffnessFront);
    x[signal::RearForce] = saturated(x[signal::Ar], vehicle.sideForceLimitRear / vehicle.corneringStiffnessRear);
    x[signal::Steer] = T(now.steer);
    x[signal::SinSteer] = T(s);
    x[signal::CosSteer] = T(c);
    x[signal::SteerRate] = T((next.steer - now.steer) / seconds);
    x[signal::Pedal] = T(next.drive);
    x[signal::Brake] = T(brake);
    const T driven = vehicle.frontDriveShare * x[signal::Vf] + (1 - vehicle.frontDriveShare) * v[0];
    if (vehicle.pedals)
        x[signal::Push] = driveForce(vehicle, driven, next.drive, brake).value / vehicle.mass;
    else
        x[signal::Push] = vehicle.speedGain * next.drive - driven;
    return x;
}

/// Of a kinematic state, with the front wheel at `steer`.
template <class T>
Triple<T> velocitiesOf(const Vehicle& vehicle, const Triple<T>& kinematic, double steer) {
    const double c = cos(steer);
    const double s = sin(steer);
    const T sideways = kinematic[1] * (abs(kinematic[0]) + vehicle.creepSpeed);
    const T vx = kinematic[0] * c - sideways * s;
    const T rear = kinematic[2] * (abs(vx) + vehicle.creepSpeed);
    const T yawRate = (kinematic[0] * s + sideways * c - rear) / vehicle.wheelbase;
    return {vx, rear + vehicle.sensorAhead * yawRate, yawRate};
}

} // namespace twintrack::lab
