#include "engine/log/derive.h"

#include "engine/core/constants.h"
#include "engine/core/english.h"
#include "engine/log/units.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace twintrack {
namespace {

/// The least-squares slope at sample `at`, from the samples `first` to `last`.
double parabolaSlope(const Channel& channel, std::size_t first, std::size_t last, std::size_t at) {
    std::array<double, 5> s{};                          // Σ tᵏ
    std::array<double, 3> b{};                          // Σ v tᵏ
    const std::size_t stride = (last - first) / 64 + 1; // more points than this add only work
    for (std::size_t i = first + (at - first) % stride; i <= last; i += stride) {
        const double t = channel.time[i] - channel.time[at];
        const double v = channel.values[i] - channel.values[at];
        if (std::isnan(v))
            continue;
        s = {s[0] + 1, s[1] + t, s[2] + t * t, s[3] + t * t * t, s[4] + t * t * t * t};
        b = {b[0] + v, b[1] + v * t, b[2] + v * t * t};
    }
    if (s[0] < 2)
        return notANumber;
    const double tt = s[2] - s[1] * s[1] / s[0];
    const double tv = b[1] - s[1] * b[0] / s[0];
    if (s[0] < 4)
        return tv / tt;
    const double tq = s[3] - s[1] * s[2] / s[0];
    const double qq = s[4] - s[2] * s[2] / s[0];
    const double qv = b[2] - s[2] * b[0] / s[0];
    return (tv * qq - qv * tq) / (tt * qq - tq * tq);
}

/// The newest value at or before `moment`, which unlike an interpolated one holds nothing of the future.
double latestValue(const Channel& channel, double moment) {
    const std::size_t count = channel.countUpTo(moment);
    return count == 0 || moment > channel.time[count - 1] + 1 ? notANumber : channel.values[count - 1];
}

template <class Function>
Channel derivedChannel(Role role, const Samples& time, Function valueAt) {
    std::vector<double> values(time.size());
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = valueAt(i);
    Channel channel = roleChannel(role, time, std::move(values));
    channel.derived = true;
    return channel;
}

void addDerived(Log& log, Channel channel, std::string_view origin) {
    log.notes.push_back(english("{} is derived from {}.", channel.name, origin));
    log.channels.push_back(std::move(channel));
}

void deriveSpeedFromWheels(Log& log) {
    std::vector<Channel> wheels;
    for (const Role role : {Role::WheelSpeedFl, Role::WheelSpeedFr, Role::WheelSpeedRl, Role::WheelSpeedRr})
        if (log.has(role))
            wheels.push_back(*log.find(role));
    if (wheels.empty())
        return;
    const Samples& time = wheels.front().time;
    const auto meanSpeed = [&](std::size_t i) {
        double sum = 0;
        for (const Channel& wheel : wheels)
            sum += latestValue(wheel, time[i]);
        return sum / static_cast<double>(wheels.size());
    };
    addDerived(log, derivedChannel(Role::Vx, time, meanSpeed), english("the mean of the wheel speeds"));
}

} // namespace

Channel rateOfChange(const Channel& channel, Reach reach) {
    const Samples& time = channel.time;
    const bool centred = reach == Reach::BothSides;
    const double side =
        derivationSpan / (centred ? 2 : 1) * 1.001; // so that rounding does not decide a sample on the edge
    std::vector<double> slopes(time.size());
    for (std::size_t i = 0, first = 0, last = 0; i < time.size(); ++i) {
        while (first + 1 < i && time[first] < time[i] - side)
            ++first;
        last = std::max(last, centred ? std::min(i + 1, time.size() - 1) : i);
        while (centred && last + 1 < time.size() && time[last + 1] <= time[i] + side)
            ++last;
        slopes[i] = parabolaSlope(channel, first, last, i);
    }
    return {channel.name, channel.unit + "/s", std::nullopt, time, std::move(slopes), true};
}

void derivePosition(Log& log) {
    if (!log.has(Role::Latitude) || !log.has(Role::Longitude) || log.has(Role::X) || log.has(Role::Y))
        return;
    const Channel latitude = *log.find(Role::Latitude);
    const Channel longitude = *log.find(Role::Longitude);
    const auto east = [&](std::size_t i) { return latestValue(longitude, latitude.time[i]); };
    // A receiver without a fix reports 0, 0.
    const auto hasFix = [&](std::size_t i) { return std::abs(latitude.values[i]) + std::abs(east(i)) > 0; };
    std::size_t origin = 0;
    while (origin < latitude.time.size() && !hasFix(origin))
        ++origin;
    if (origin == latitude.time.size())
        return;
    constexpr double equatorRadius = 6378137;          // WGS 84
    constexpr double eccentricity2 = 6.69437999014e-3; // squared
    const double north = latitude.values[origin];
    const double w = 1 - eccentricity2 * std::pow(std::sin(north), 2);
    const double eastRadius = equatorRadius / std::sqrt(w) * std::cos(north);
    const double northRadius = equatorRadius * (1 - eccentricity2) / std::pow(w, 1.5);
    const auto x = [&](std::size_t i) {
        return hasFix(i) ? eastRadius * std::remainder(east(i) - east(origin), 2 * std::numbers::pi) : notANumber;
    };
    const auto y = [&](std::size_t i) { return hasFix(i) ? northRadius * (latitude.values[i] - north) : notANumber; };
    addDerived(log, derivedChannel(Role::X, latitude.time, x), english("longitude, in metres east of the first fix"));
    addDerived(log, derivedChannel(Role::Y, latitude.time, y), english("latitude, in metres north of the first fix"));
}

std::vector<Channel> velocitiesFromPose(const Log& log, Reach reach) {
    std::vector<Channel> result;
    const Channel* yaw = log.find(Role::Yaw);
    if (log.has(Role::X) && log.has(Role::Y)) {
        const Channel alongX = rateOfChange(*log.find(Role::X), reach);
        const Channel alongY = rateOfChange(*log.find(Role::Y), reach);
        const Samples& time = alongX.time;
        const auto valueOfOther = [&](const Channel& other, std::size_t i) {
            return reach == Reach::PastOnly ? latestValue(other, time[i]) : other.at(time[i]);
        };
        const auto towards = [&](double angle, std::size_t i) {
            const double direction = valueOfOther(*yaw, i) + angle;
            return alongX.values[i] * std::cos(direction) + valueOfOther(alongY, i) * std::sin(direction);
        };
        result.push_back(derivedChannel(Role::Vx, time, [&](std::size_t i) {
            return yaw ? towards(0, i) : std::hypot(alongX.values[i], valueOfOther(alongY, i));
        }));
        if (yaw)
            result.push_back(
                derivedChannel(Role::Vy, time, [&](std::size_t i) { return towards(std::numbers::pi / 2, i); }));
    }
    if (yaw) {
        const Channel rate = rateOfChange(*yaw, reach);
        result.push_back(derivedChannel(Role::YawRate, rate.time, [&](std::size_t i) { return rate.values[i]; }));
    }
    return result;
}

void deriveMissingMotion(Log& log) {
    const bool hadSpeed = log.has(Role::Vx);
    if (!hadSpeed || !log.has(Role::YawRate))
        for (Channel& channel : velocitiesFromPose(log, Reach::PastOnly)) {
            // Beside a measured speed, yaw is often only the course, which says nothing of vy.
            const bool unfounded = channel.role == Role::Vy && (hadSpeed || log.has(Role::Sideslip));
            if (!log.has(*channel.role) && !unfounded)
                addDerived(log, std::move(channel), english("the pose"));
        }
    if (!log.has(Role::Vx))
        deriveSpeedFromWheels(log);
    if (!log.has(Role::Vy) && log.has(Role::Vx) && log.has(Role::Sideslip)) {
        const Channel& vx = *log.find(Role::Vx);
        const Channel& slip = *log.find(Role::Sideslip);
        const auto vy = [&](std::size_t i) { return latestValue(vx, slip.time[i]) * std::tan(slip.values[i]); };
        addDerived(log, derivedChannel(Role::Vy, slip.time, vy), english("sideslip and vx"));
    }
}

bool feedsDerivedChannel(const Log& log, Role role) {
    const auto derived = [&](Role result) { return log.has(result) && log.find(result)->derived; };
    const bool speedFromPose = derived(Role::Vx) && log.has(Role::X) && log.has(Role::Y);
    switch (role) {
    case Role::Latitude:
    case Role::Longitude:
        return derived(Role::X);
    case Role::X:
    case Role::Y:
        return speedFromPose;
    case Role::Yaw:
        return speedFromPose || derived(Role::YawRate);
    case Role::Vx:
    case Role::Sideslip:
        return derived(Role::Vy) && log.has(Role::Sideslip);
    default:
        return isWheelSpeed(role) && derived(Role::Vx) && !speedFromPose;
    }
}

} // namespace twintrack
