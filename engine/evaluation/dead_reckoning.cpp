#include "engine/evaluation/dead_reckoning.h"

#include "engine/log/filters.h"

#include <cmath>

namespace twintrack {

bool addDeadReckonedPose(Log& log) {
    if (log.has(Role::X) || log.has(Role::Y) || !log.has(Role::Vx) || !log.has(Role::YawRate))
        return false;
    const Samples time = log.find(Role::Vx)->time;
    const auto held = [&](Role role) {
        std::vector<double> values = log.has(role) ? valuesAt(*log.find(role), time) : std::vector(time.size(), 0.0);
        for (std::size_t i = 0; i < values.size(); ++i)
            if (!std::isfinite(values[i]))
                values[i] = i > 0 ? values[i - 1] : 0;
        return values;
    };
    const std::vector<double> vx = held(Role::Vx);
    const std::vector<double> vy = held(Role::Vy);
    const std::vector<double> yawRate = held(Role::YawRate);
    std::vector<double> x(time.size());
    std::vector<double> y(time.size());
    std::vector<double> yaw(time.size());
    for (std::size_t i = 1; i < time.size(); ++i) {
        const auto moved = [&](const std::vector<double>& rate) {
            return (rate[i - 1] + rate[i]) / 2 * (time[i] - time[i - 1]);
        };
        const double heading = yaw[i - 1] + moved(yawRate) / 2;
        x[i] = x[i - 1] + moved(vx) * std::cos(heading) - moved(vy) * std::sin(heading);
        y[i] = y[i - 1] + moved(vx) * std::sin(heading) + moved(vy) * std::cos(heading);
        yaw[i] = yaw[i - 1] + moved(yawRate);
    }
    std::erase_if(log.channels, [](const Channel& channel) { return channel.role == Role::Yaw; });
    log.channels.push_back(roleChannel(Role::X, time, std::move(x)));
    log.channels.push_back(roleChannel(Role::Y, time, std::move(y)));
    log.channels.push_back(roleChannel(Role::Yaw, time, std::move(yaw)));
    return true;
}

} // namespace twintrack
