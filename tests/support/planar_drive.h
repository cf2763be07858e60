#pragma once

#include "engine/vehicle/lab/model.h"
#include "tests/support/drive.h"

namespace twintrack::test {

/// The published constants of a bumper car, whose steering input is from −1 to 1.
inline lab::Vehicle publishedBumperCar() {
    return {.wheelbase = 0.87,
            .sensorAhead = 0.33,
            .steeringGain = 2.012,
            .steeringLag = 0.155,
            .mass = 319.6,
            .lf = 0.54,
            .yawInertia = 88.07,
            .corneringStiffnessFront = 5433,
            .corneringStiffnessRear = 7950.9,
            .sideForceLimitFront = 638,
            .sideForceLimitRear = 1592,
            .creepSpeed = 1,
            .freeSpeed = 2.033,
            .driveSlope = 272.1,
            .driveForceLimit = 400.5,
            .brakeSlope = 587.7,
            .brakeForce = 1e6,
            .brakeForceLimit = 400.5,
            .linearDrag = 42.62,
            .quadraticDrag = -17.37};
}

/// A simulated drive of the model, steering to ±2 rad. A wheel's speed goes both ways.
inline Drive planarDrive(const lab::Model& model, double seconds, double phase = 0) {
    const auto inputAt = [&](double t) -> lab::Input {
        const double foot = 0.8 * std::sin(0.83 * t + phase) + 0.4 * std::sin(2.1 * t);
        const double steer = 1.4 * std::sin(0.47 * t + 2 * phase) + 0.6 * std::sin(1.9 * t);
        if (!model.vehicle.pedals)
            return {0.1 * foot, 0, steer};
        return {std::clamp(foot + 0.5, 0.0, 1.0), std::clamp(-foot - 0.5, 0.0, 1.0), steer};
    };
    Drive drive;
    lab::State state = lab::settled(model.vehicle, std::array{inputAt(0)});
    lab::Pose pose;
    for (int k = 0; k * lab::period <= seconds; ++k) {
        const lab::Input now = inputAt(drive.time.emplace_back(k * lab::period));
        drive.values[model.vehicle.pedals ? Role::Throttle : Role::DriveSpeed].push_back(now.drive);
        if (model.vehicle.pedals)
            drive.values[Role::Brake].push_back(now.brake);
        for (const auto& [role, value] : {std::pair(Role::Steer, now.steer),
                                          {Role::Vx, state.vx},
                                          {Role::Vy, state.vy},
                                          {Role::YawRate, state.yawRate},
                                          {Role::X, pose.x},
                                          {Role::Y, pose.y},
                                          {Role::Yaw, pose.yaw}})
            drive.values[role].push_back(value);
        const int parts = lab::isPhysical(model.kind) ? 10 : 1;
        for (int part = 0; part < parts; ++part) {
            const double h = lab::period / parts;
            const lab::State before =
                std::exchange(state, model.step(state, inputAt(drive.time.back() + (part + 0.5) * h), h));
            pose = lab::advanced(pose, before, state, h);
        }
    }
    return drive;
}

/// A small robot with a worn wheel and crooked steering, of which only the pose is measured.
inline Drive tricycleDrive(double seconds, double phase = 0) {
    Drive drive = planarDrive(
        {lab::Kind::Kinematic, {.pedals = false, .wheelbase = 0.2, .steeringOffset = 0.03, .speedGain = 0.95}}, seconds,
        phase);
    drive.keepOnly({Role::DriveSpeed, Role::Steer, Role::X, Role::Y, Role::Yaw});
    drive.addNoise(1, 0.01);
    return drive;
}

} // namespace twintrack::test
