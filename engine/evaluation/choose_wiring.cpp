#include "engine/evaluation/choose_wiring.h"

#include "engine/core/english.h"

#include <cmath>

namespace twintrack {
namespace {

bool hasValues(const Log& log, Role role) {
    const Channel* channel = log.find(role);
    return channel != nullptr && std::any_of(channel->values.begin(), channel->values.end(),
                                             [](double value) { return std::isfinite(value); });
}

std::optional<Role> firstWithValues(const Log& log, std::initializer_list<Role> roles) {
    for (const Role role : roles)
        if (hasValues(log, role))
            return role;
    return std::nullopt;
}

} // namespace

Wiring chooseWiring(std::span<const CleanedLog> logs, std::vector<std::string>& notes) {
    const auto countWith = [&](Role role) {
        return std::count_if(logs.begin(), logs.end(),
                             [role](const CleanedLog& log) { return hasValues(log.log, role); });
    };
    const auto commoner = [&](Role preferred, Role other) -> std::optional<Role> {
        if (countWith(other) > countWith(preferred))
            return other;
        return countWith(preferred) > 0 ? std::optional(preferred) : std::nullopt;
    };

    Wiring wiring;
    wiring.speed = countWith(Role::Throttle) > 0 ? Role::Throttle
                                                 : (countWith(Role::DriveSpeed) > 0 ? Role::DriveSpeed : Role::Vx);
    wiring.steering = commoner(Role::Steer, Role::SteeringWheel);
    if (std::any_of(logs.begin(), logs.end(), [](const CleanedLog& log) {
            return firstWithValues(log.log, {Role::Steer, Role::SteeringWheel}) == Role::SteeringWheel;
        }))
        wiring.steering = Role::SteeringWheel; // at least one log needs the steering ratio
    wiring.road = countWith(Role::RoadGrade) + countWith(Role::RoadBank) > 0;

    if (wiring.imposesSpeed()) {
        notes.push_back(
            english("No throttle was logged, so {} is imposed and only cornering is simulated.", nameOf(wiring.speed)));
    } else {
        wiring.brake = commoner(Role::Brake, Role::BrakePressure);
        wiring.gearsAsLogged = countWith(Role::Gear) > 0;
        wiring.outputs.push_back(Role::Vx);
        if (!wiring.brake)
            notes.push_back(english("No brake was logged, so the simulated vehicle never brakes."));
    }

    const auto fitIfLogged = [&](Role role) {
        if (countWith(role) > 0)
            wiring.outputs.push_back(role);
        else if (role != Role::Ay)
            notes.push_back(english("No {} was logged, so it is not fitted.", nameOf(role)));
    };
    if (wiring.steering && countWith(Role::Vy) + countWith(Role::YawRate) + countWith(Role::Ay) == 0) {
        wiring.steering.reset();
        notes.push_back(
            english("Steering was logged, but none of yaw_rate, vy and ay, so cornering is not simulated."));
    } else if (!wiring.steering) {
        notes.push_back(english("No steering was logged, so cornering is not simulated."));
    }
    if (wiring.imposesSpeed() && !wiring.steering)
        throw InputError(
            "{}: there is nothing to calibrate. A log needs throttle and vx, or steering, vx and yaw_rate. "
            "Give its channels those roles.",
            logs.front().log.name);
    if (wiring.steering) {
        fitIfLogged(Role::Vy);
        fitIfLogged(Role::YawRate);
        if (!wiring.fits(Role::Vy) || !wiring.fits(Role::YawRate))
            fitIfLogged(Role::Ay); // it follows from those two where both are there
        fitIfLogged(Role::Roll);
    }
    fitIfLogged(Role::Pitch);

    for (const CleanedLog& log : logs)
        if (wiringInLog(wiring, log.log).speed != wiring.speed)
            notes.push_back(
                english("{} lacks an input that the other logs have, so its speed is imposed.", log.log.name));
    return wiring;
}

Wiring wiringInLog(const Wiring& calibrated, const Log& log) {
    Wiring wiring = calibrated;
    const bool pedals = !calibrated.imposesSpeed() && hasValues(log, Role::Throttle) &&
                        (!calibrated.brake || hasValues(log, *calibrated.brake));
    const auto imposed =
        firstWithValues(log, {calibrated.speed == Role::Vx ? Role::Vx : Role::DriveSpeed, Role::Vx, Role::DriveSpeed});
    if (pedals ? !hasValues(log, Role::Vx) : !imposed)
        throw InputError(
            "{}: it has no motion to start from. Give the forward speed the role vx, or give a position and "
            "heading the roles x, y and yaw.",
            log.name);
    if (!pedals) {
        wiring.speed = *imposed;
        wiring.brake.reset();
        if (calibrated.speed != Role::DriveSpeed) // from a steered wheel's speed, vx is still a result
            std::erase(wiring.outputs, Role::Vx);
    }
    if (calibrated.steering)
        wiring.steering = firstWithValues(log, {*calibrated.steering, Role::Steer, Role::SteeringWheel});
    if (!wiring.steering)
        std::erase_if(wiring.outputs, [](Role role) { return role != Role::Vx && role != Role::Pitch; });
    if (!pedals && !wiring.steering)
        throw InputError("{}: it has none of the driver inputs that the vehicle is calibrated for ({}{}{}). Give its "
                         "channels those roles.",
                         log.name, calibrated.imposesSpeed() ? "" : "throttle",
                         calibrated.brake ? say(" with {}", nameOf(*calibrated.brake)) : "",
                         calibrated.steering ? fmt::format("{}{}", calibrated.imposesSpeed() ? "" : say(", or "),
                                                           nameOf(*calibrated.steering))
                                             : "");
    wiring.road = hasValues(log, Role::RoadGrade) || hasValues(log, Role::RoadBank);
    return wiring;
}

} // namespace twintrack
