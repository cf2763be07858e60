#include "engine/evaluation/coverage.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"
#include "engine/log/filters.h"
#include "engine/log/mask.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

std::vector<double> pedalAt(const Log& log, const Samples& times) {
    std::vector<double> pedal = valuesAt(*log.find(Role::Throttle), times);
    const Channel* brake = log.has(Role::Brake) ? log.find(Role::Brake) : log.find(Role::BrakePressure);
    if (brake == nullptr)
        return pedal;
    const std::vector<double> braking = valuesAt(*brake, times);
    const double full = brake->role == Role::Brake ? 1 : std::max(quantile(braking, 0.999), 1.0);
    for (std::size_t i = 0; i < pedal.size(); ++i)
        pedal[i] -= std::min(braking[i] / full, 1.0);
    return pedal;
}

/// Of all but a thousandth of the samples at either end, so that a spike does not count as driven.
std::array<double, 2> drivenRange(std::span<const Log> logs, Condition condition) {
    std::vector<double> all;
    for (const Log& log : logs)
        if (const auto channel = conditionOf(log, condition))
            all.insert(all.end(), channel->values.begin(), channel->values.end());
    return {quantile(all, 0.001), quantile(all, 0.999)};
}

int cellOf(double value, std::array<double, 2> range, int cells) {
    return static_cast<int>(std::clamp((value - range[0]) / (range[1] - range[0]) * cells, 0.0, cells - 0.5));
}

} // namespace

std::optional<Channel> conditionOf(const Log& log, Condition condition) {
    const Channel* speed = log.find(Role::Vx);
    if (speed == nullptr)
        return std::nullopt;
    if (condition == Condition::Speed)
        return *speed;
    if (condition == Condition::Pedal && log.has(Role::Throttle))
        return Channel{"pedal", "-", std::nullopt, speed->time, pedalAt(log, speed->time)};
    if (condition == Condition::Pedal || !log.has(Role::YawRate))
        return std::nullopt;
    std::vector<double> lateral = valuesAt(*log.find(Role::YawRate), speed->time);
    for (std::size_t i = 0; i < lateral.size(); ++i)
        lateral[i] *= speed->values[i];
    return roleChannel(Role::Ay, speed->time, std::move(lateral));
}

std::optional<CoverageMap> coverageOf(std::span<const Log> logs, Condition condition) {
    const auto [slowest, fastest] = drivenRange(logs, Condition::Speed);
    const auto [low, high] = drivenRange(logs, condition);
    if (!(low < high && fastest > std::min(slowest, 0.0)))
        return std::nullopt;
    const double reach = condition == Condition::Pedal ? 1 : std::max(-low, high);
    CoverageMap coverage{{std::min(slowest, 0.0), fastest},
                         {-reach, reach},
                         std::vector(std::size_t{CoverageMap::columns} * CoverageMap::rows, notANumber)};
    for (const Log& log : logs) {
        const auto channel = conditionOf(log, condition);
        if (!channel)
            continue;
        const Channel& speed = *log.find(Role::Vx);
        const double gap = gapThreshold(speed);
        for (std::size_t i = 1; i < speed.time.size(); ++i) {
            const double interval = speed.time[i] - speed.time[i - 1];
            if (interval > gap || !std::isfinite(speed.values[i] + channel->values[i]))
                continue;
            double& cell =
                coverage.seconds[cellOf(channel->values[i], coverage.range, CoverageMap::rows) * CoverageMap::columns +
                                 cellOf(speed.values[i], coverage.speeds, CoverageMap::columns)];
            cell = std::fmax(cell, 0.0) + interval;
        }
    }
    return coverage;
}

std::vector<Stretch> beyondTraining(const Log& log, std::span<const Log> training) {
    constexpr double shortest = 0.2; // s; anything briefer is noise
    std::vector<Stretch> stretches;
    for (const Condition condition : {Condition::Speed, Condition::LateralAcceleration, Condition::Pedal}) {
        const auto channel = conditionOf(log, condition);
        if (!channel)
            continue;
        const std::array<double, 2> range = drivenRange(training, condition);
        const double margin = (range[1] - range[0]) / 20;
        const auto beyond = [&](double value) { return value < range[0] - margin || value > range[1] + margin; };
        const Samples& values = channel->values;
        for (const double* first = values.begin();
             (first = std::find_if(first, values.end(), beyond)) != values.end();) {
            const double* after = std::find_if_not(first, values.end(), beyond);
            const Stretch stretch{channel->time[first - values.begin()], channel->time[after - values.begin() - 1]};
            if (stretch.length() >= shortest)
                stretches.push_back(stretch);
            first = after;
        }
    }
    return united(std::move(stretches));
}

} // namespace twintrack
