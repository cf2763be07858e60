#include "engine/log/standstill.h"

#include "engine/core/statistics.h"
#include "engine/log/filters.h"

#include <algorithm>
#include <cmath>

namespace twintrack {

std::vector<Stretch> findStandstills(const Log& log) {
    constexpr double shortest = 1;       // s
    constexpr double slowestTurn = 0.05; // rad/s, above the offset of a gyro
    const Channel* measured = log.has(Role::Vx) ? log.find(Role::Vx) : log.find(Role::DriveSpeed);
    if (!measured)
        return {};
    const Channel speed = lowPassed(*measured, 1.5);
    const Samples& time = speed.time;
    std::vector<double> sizes(time.size());
    std::transform(speed.values.begin(), speed.values.end(), sizes.begin(), [](double v) { return std::abs(v); });
    // What is creeping for a car is full speed for a small robot.
    const double slowest = std::clamp(0.03 * quantile(sizes, 0.95), 0.02, 0.2);
    const std::vector<double> turning = log.has(Role::YawRate)
                                            ? valuesAt(lowPassed(*log.find(Role::YawRate), 1.5), time)
                                            : std::vector<double>(time.size());
    const auto stands = [&](std::size_t i) { return sizes[i] < slowest && !(std::abs(turning[i]) > slowestTurn); };

    std::vector<Stretch> found;
    const double gap = gapThreshold(speed);
    for (std::size_t first = 0, last = 0; first < time.size(); first = ++last) {
        if (!stands(first))
            continue;
        while (last + 1 < time.size() && stands(last + 1) && time[last + 1] - time[last] <= gap)
            ++last;
        if (time[last] - time[first] >= shortest)
            found.push_back({time[first], time[last]});
    }
    return found;
}

} // namespace twintrack
