#pragma once

#include "engine/simulation/car_simulators.h"
#include "engine/vehicle/car_parameters.h"

#include <cmath>
#include <functional>

namespace twintrack::test {

inline const Wiring everyChannel{.brake = Role::Brake,
                                 .steering = Role::Steer,
                                 .outputs = {Role::Vx, Role::Vy, Role::YawRate, Role::Roll, Role::Pitch, Role::Ay}};

inline ParameterTable saloonTable() {
    return carParameters({.wheelbase = 2.8, .mass = 1500, .lf = 1.3, .drivenAxle = DrivenAxle::Rear}, everyChannel);
}

/// A run from straight driving at `speed`, on inputs given as a function of time.
inline Episode driveFrom(double speed, double seconds, const std::function<InputSample(double)>& inputAt,
                         InputKinds kinds = {}) {
    auto inputs = std::make_shared<DriverInputs>(DriverInputs{kinds});
    for (int k = 0; k * inputPeriod <= seconds + 1; ++k)
        inputs->samples.push_back(inputAt(k * inputPeriod));
    Episode episode{.inputs = inputs, .steps = static_cast<int>(std::lround(seconds / outputPeriod))};
    episode.state.motion[output::Vx] = {true, speed, 0};
    episode.state.motion[output::Vy] = episode.state.motion[output::YawRate] = {true, 0, 0};
    return episode;
}

inline Trajectory runOnce(const Simulator& simulator, std::span<const double> values, const Episode& episode) {
    return simulator.run(values, {&episode, 1}, {}).front();
}

} // namespace twintrack::test
