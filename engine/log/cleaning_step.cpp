#include "engine/log/cleaning_step.h"

#include "engine/core/json.h"
#include "engine/core/statistics.h"
#include "engine/log/derive.h"
#include "engine/log/despike.h"
#include "engine/log/filters.h"
#include "engine/log/standstill.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

/// Replaces the step's channel, or without one every channel with a role that `suits`, by `change` of it.
template <class Suits, class Change>
void changeChannels(Log& log, const CleaningStep& step, Suits suits, Change change) {
    for (Channel& channel : log.channels)
        if (channel.role && (step.channel ? channel.role == step.channel : suits(channel)))
            channel = change(channel);
}

template <class Function>
Channel withAdded(Channel channel, Function addition) {
    std::vector<double> values(channel.values.size());
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = channel.values[i] + addition(channel.time[i]);
    channel.values = std::move(values);
    return channel;
}

void zeroAtStandstill(Log& log, const CleaningStep& step) {
    Log moving = log;
    deriveMissingMotion(moving);
    const std::vector<Stretch> stops = findStandstills(moving);
    if (stops.empty())
        throw InputError("{}: the vehicle never stands still for a second, so there is nothing to zero at. Enter the "
                         "offset in the mapping instead.",
                         log.name);
    const auto restsAtZero = [](const Channel& channel) {
        return channel.role == Role::YawRate || channel.role == Role::Ax || channel.role == Role::Ay ||
               channel.role == Role::Vy;
    };
    changeChannels(log, step, restsAtZero, [&](const Channel& channel) {
        std::vector<double> resting;
        for (const Stretch& stop : stops)
            resting.insert(resting.end(), channel.values.begin() + channel.countUpTo(stop.start),
                           channel.values.begin() + channel.countUpTo(stop.end));
        const double offset = median(std::move(resting));
        return withAdded(channel, [offset](double) { return std::isnan(offset) ? 0 : -offset; });
    });
}

void shiftTime(Log& log, const CleaningStep& step) {
    if (!step.channel)
        throw InputError("A time shift needs a channel. Choose the one that is early or late.");
    changeChannels(
        log, step, [](const Channel&) { return false; },
        [&](Channel channel) {
            std::vector<double> time(channel.time.begin(), channel.time.end());
            for (double& moment : time)
                moment += step.shift;
            channel.time = std::move(time);
            return channel;
        });
}

/// A point at d from the centre of a rigid body moves at v + ω × d, and accelerates at a + ω̇ × d + ω × (ω × d).
/// Products of the small roll and pitch rates are left out.
void moveToCentre(Log& log, const CleaningStep& step) {
    Log motion = log;
    deriveMissingMotion(motion);
    if (!motion.has(Role::YawRate))
        throw InputError("{}: moving to the centre of gravity needs yaw_rate or yaw. Map one of them.", log.name);
    const auto rateOf = [&](Role role) {
        return motion.has(role) ? rateOfChange(*motion.find(role), Reach::BothSides) : Channel{};
    };
    const Channel& yawRate = *motion.find(Role::YawRate);
    const Channel yawAcceleration = rateOf(Role::YawRate);
    const Channel rollRate = rateOf(Role::Roll);
    const Channel pitchRate = rateOf(Role::Pitch);
    const Channel rollAcceleration = rateOfChange(rollRate, Reach::BothSides);
    const Channel pitchAcceleration = rateOfChange(pitchRate, Reach::BothSides);
    const double forward = step.sensor[0];
    const double left = step.sensor[1];
    const auto swayAt = [&](const Channel& tilt, double t) {
        return tilt.time.empty() || step.sensor[2] == 0 ? 0 : tilt.at(t) * step.sensor[2];
    };
    const auto needed = [&](Role role, double t) {
        if (!motion.has(role))
            throw InputError("{}: moving this channel to the centre of gravity needs {}.", log.name, nameOf(role));
        return motion.find(role)->at(t);
    };
    const auto excess = [&](Role role, double t) {
        const double r = yawRate.at(t);
        const double forwardSpeed = swayAt(pitchRate, t) - r * left;
        const double sidewaysSpeed = r * forward - swayAt(rollRate, t);
        switch (role) {
        case Role::Vx:
            return forwardSpeed;
        case Role::Vy:
            return sidewaysSpeed;
        case Role::Sideslip: {
            const double vx = needed(Role::Vx, t);
            const double slip = needed(Role::Sideslip, t);
            return std::abs(vx) < 1 ? 0 : slip - std::atan((vx * std::tan(slip) - sidewaysSpeed) / (vx - forwardSpeed));
        }
        case Role::Ax:
            return swayAt(pitchAcceleration, t) - yawAcceleration.at(t) * left - r * r * forward;
        case Role::Ay:
            return yawAcceleration.at(t) * forward - swayAt(rollAcceleration, t) - r * r * left;
        case Role::X:
            return forward * std::cos(needed(Role::Yaw, t)) - left * std::sin(needed(Role::Yaw, t));
        case Role::Y:
            return forward * std::sin(needed(Role::Yaw, t)) + left * std::cos(needed(Role::Yaw, t));
        default:
            throw InputError("{} is the same everywhere on the body. Choose a velocity, an acceleration or a position.",
                             nameOf(role));
        }
    };
    const auto dependsOnPlace = [&](const Channel& channel) {
        const Role role = *channel.role;
        return role == Role::Vx || role == Role::Vy || role == Role::Sideslip || role == Role::Ax || role == Role::Ay ||
               ((role == Role::X || role == Role::Y) && motion.has(Role::Yaw));
    };
    changeChannels(log, step, dependsOnPlace, [&](const Channel& channel) {
        return withAdded(channel, [&](double t) { return -excess(*channel.role, t); });
    });
}

void takeVelocitiesFromPose(Log& log, const CleaningStep& step) {
    std::vector<Channel> velocities = velocitiesFromPose(log, Reach::BothSides);
    std::erase_if(velocities, [&](const Channel& channel) { return step.channel && channel.role != step.channel; });
    if (velocities.empty())
        throw InputError(
            "{}: vx comes from x and y, or latitude and longitude; vy and yaw_rate need yaw too. Map those "
            "channels first.",
            log.name);
    for (Channel& velocity : velocities) {
        std::erase_if(log.channels, [&](const Channel& channel) { return channel.role == velocity.role; });
        log.channels.push_back(std::move(velocity));
    }
}

} // namespace

void to_json(Json& json, const CleaningStep& step) {
    json = {{"kind", step.kind},
            {"channel", step.channel},
            {"frequency", step.frequency},
            {"shift", step.shift},
            {"sensor", step.sensor}};
}

void from_json(const Json& json, CleaningStep& step) {
    step = {json.at("kind").get<StepKind>(), json.at("channel").get<std::optional<Role>>(), json.at("frequency"),
            json.at("shift"), json.at("sensor").get<std::array<double, 3>>()};
}

Log applyStep(Log log, const CleaningStep& step) {
    if (step.channel && step.kind != StepKind::VelocitiesFromPose && !log.has(*step.channel)) {
        deriveMissingMotion(log);
        if (!log.has(*step.channel))
            throw InputError("{}: the step {} is for {}, which the log lacks. Remove the step, or map that channel.",
                             log.name, nameOf(step.kind), nameOf(*step.channel));
    }
    const auto any = [](const Channel&) { return true; };
    switch (step.kind) {
    case StepKind::Despike:
        changeChannels(log, step, any, despiked);
        break;
    case StepKind::LowPass:
        if (!(step.frequency > 0))
            throw InputError("A low-pass filter needs a cut-off above 0 Hz.");
        changeChannels(log, step, any, [&](const Channel& channel) {
            return isDiscrete(channel) ? channel : lowPassed(channel, step.frequency);
        });
        break;
    case StepKind::ZeroAtStandstill:
        zeroAtStandstill(log, step);
        break;
    case StepKind::TimeShift:
        shiftTime(log, step);
        break;
    case StepKind::MoveToCentre:
        moveToCentre(log, step);
        break;
    case StepKind::VelocitiesFromPose:
        takeVelocitiesFromPose(log, step);
        break;
    case StepKind::Resample: {
        const Samples times = evenTimes(log.extent(), step.frequency);
        changeChannels(log, step, any, [&](const Channel& channel) { return resampled(channel, times); });
        break;
    }
    }
    return log;
}

} // namespace twintrack
