#include "engine/evaluation/handling/motion.h"

#include "engine/core/constants.h"
#include "engine/log/filters.h"

#include <cmath>

namespace twintrack {

EvenMotion::EvenMotion(const Log& real, const Log& moving, const HandlingGeometry& vehicle)
    : geometry(vehicle), time(evenTimes(real.extent(), rate)) {
    const auto even = [&](const Log& log, Role role) {
        if (!log.has(role) || !real.has(role))
            return std::vector(size(), notANumber);
        const Samples values = resampled(*log.find(role), time).values;
        return std::vector(values.begin(), values.end());
    };
    steer = even(real, real.has(Role::Steer) ? Role::Steer : Role::SteeringWheel);
    if (!real.has(Role::Steer))
        for (double& angle : steer)
            angle /= geometry.steeringRatio;
    brake = even(real, real.has(Role::Brake) ? Role::Brake : Role::BrakePressure);
    vx = even(moving, Role::Vx);
    vy = even(moving, Role::Vy);
    yawRate = even(moving, Role::YawRate);
    roll = even(moving, Role::Roll);
    pitch = even(moving, Role::Pitch);
}

std::vector<double> EvenMotion::smoothed(const std::vector<double>& values, double cutoff) const {
    const Samples smooth = lowPassed({.time = time, .values = values}, cutoff).values;
    return {smooth.begin(), smooth.end()};
}

double EvenMotion::leastSpeed() const {
    return std::sqrt(gravity * geometry.wheelbase);
}

} // namespace twintrack
