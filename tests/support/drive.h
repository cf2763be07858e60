#pragma once

#include "engine/log/source.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <random>

namespace twintrack::test {

/// A channel of `function(t)` from 0 to `seconds`.
inline Channel sampled(Role role, double seconds, double rate, const std::function<double(double)>& function) {
    std::vector<double> time;
    std::vector<double> values;
    for (int i = 0; i <= std::lround(seconds * rate); ++i) {
        time.push_back(i / rate);
        values.push_back(function(time.back()));
    }
    return roleChannel(role, time, values);
}

/// A drive as numbers that a test may spoil before it makes a log or a file of them.
struct Drive {
    std::vector<double> time;
    std::map<Role, std::vector<double>> values;

    void scale(Role role, double factor) {
        for (double& value : values.at(role))
            value *= factor;
    }

    void keepOnly(std::initializer_list<Role> roles) {
        std::erase_if(values, [&](const auto& entry) { return !std::ranges::contains(roles, entry.first); });
    }

    void addNoise(std::uint32_t seed, double level = 1) {
        const std::map<Role, double> sizes{
            {Role::Steer, 5e-4}, {Role::Vx, 0.05},   {Role::Vy, 0.02}, {Role::YawRate, 0.004}, {Role::Ax, 0.1},
            {Role::Ay, 0.1},     {Role::Roll, 5e-4}, {Role::X, 0.02},  {Role::Y, 0.02},        {Role::Yaw, 0.001}};
        std::mt19937 random(seed);
        std::normal_distribution<double> normal;
        for (auto& entry : values)
            for (double& value : entry.second)
                value += sizes.contains(entry.first) ? level * sizes.at(entry.first) * normal(random) : 0;
    }

    [[nodiscard]] Log log() const {
        Log result{"drive"};
        const Samples shared = time;
        for (const auto& entry : values)
            result.channels.push_back(roleChannel(entry.first, shared, entry.second));
        return result;
    }

    /// As a reader would give its canonical CSV.
    [[nodiscard]] Source source() const {
        Table table{{{"time", "s", time}}};
        for (const Channel& channel : log().channels)
            table.columns.push_back({channel.name, channel.unit, channel.values});
        return {"drive.csv", "delimited", "hash", {table}};
    }

    /// With these titles in place of the canonical ones.
    [[nodiscard]] std::string csv(const std::map<Role, std::string>& titles = {}) const {
        std::string text = "time [s]";
        for (const auto& entry : values)
            text += ',' + (titles.contains(entry.first)
                               ? titles.at(entry.first)
                               : fmt::format("{} [{}]", nameOf(entry.first), infoOf(entry.first).unit));
        for (std::size_t i = 0; i < time.size(); ++i) {
            text += fmt::format("\n{}", time[i]);
            for (const auto& entry : values)
                text += fmt::format(",{:.9g}", entry.second[i]);
        }
        return text + '\n';
    }
};

/// A noise-free drive whose channels obey the kinematics exactly: a car of 2.7 m at this speed and yaw rate.
inline Drive driveOf(double seconds, double rate, const std::function<double(double)>& speed,
                     const std::function<double(double)>& turning) {
    const auto slide = [&](double t) { return turning(t) * (1.4 - 0.006 * speed(t) * speed(t)); };
    const auto change = [](const auto& function, double t) { return (function(t + 1e-4) - function(t - 1e-4)) / 2e-4; };
    Drive drive;
    double x = 0;
    double y = 0;
    double yaw = 0.3;
    for (int i = 0; i <= std::lround(seconds * rate); ++i) {
        const double t = drive.time.emplace_back(i / rate);
        const double vx = speed(t);
        const double r = turning(t);
        const double ay = change(slide, t) + vx * r;
        for (const auto& [role, value] :
             std::map<Role, double>{{Role::Steer, vx == 0 ? 0 : std::atan(r / vx * (2.7 + 0.002 * vx * vx))},
                                    {Role::Vx, vx},
                                    {Role::Vy, slide(t)},
                                    {Role::YawRate, r},
                                    {Role::Ax, change(speed, t) - slide(t) * r},
                                    {Role::Ay, ay},
                                    {Role::Roll, 0.007 * ay},
                                    {Role::X, x},
                                    {Role::Y, y},
                                    {Role::Yaw, yaw}})
            drive.values[role].push_back(value);
        const double middle = t + 0.5 / rate;
        const double heading = yaw + turning(middle) * 0.5 / rate;
        x += (speed(middle) * std::cos(heading) - slide(middle) * std::sin(heading)) / rate;
        y += (speed(middle) * std::sin(heading) + slide(middle) * std::cos(heading)) / rate;
        yaw += turning(middle) / rate;
    }
    return drive;
}

/// Bends both ways, between 10 and 26 m/s.
inline Drive windingDrive(double seconds = 60, double rate = 50) {
    return driveOf(
        seconds, rate, [](double t) { return 18 + 8 * std::sin(0.25 * t); },
        [](double t) { return 0.18 * std::sin(0.7 * t) + 0.06 * std::sin(1.9 * t + 1); });
}

} // namespace twintrack::test
