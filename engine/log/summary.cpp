#include "engine/log/summary.h"

#include "engine/core/constants.h"

#include <algorithm>
#include <cmath>

namespace twintrack {

RangeStatistics statisticsOf(const Channel& channel, Stretch range, std::span<const Mask> masks) {
    std::vector<Stretch> skipped{{-infinity, std::nextafter(range.start, -infinity)},
                                 {std::nextafter(range.end, infinity), infinity}};
    for (const Mask& mask : masks)
        if (!mask.channel || mask.channel == channel.role)
            skipped.push_back(mask.stretch);
    skipped = united(std::move(skipped));

    RangeStatistics result{infinity, -infinity};
    double origin = 0; // sums are taken about the first value, so that a large mean does not swamp the deviation
    double sum = 0;
    double squares = 0;
    for (std::size_t k = 1; k < skipped.size(); ++k)
        for (std::size_t i = channel.countUpTo(skipped[k - 1].end);
             i < channel.time.size() && channel.time[i] < skipped[k].start; ++i) {
            const double value = channel.values[i];
            if (!std::isfinite(value))
                continue;
            origin = result.samples++ == 0 ? value : origin;
            result.minimum = std::min(result.minimum, value);
            result.maximum = std::max(result.maximum, value);
            sum += value - origin;
            squares += (value - origin) * (value - origin);
        }
    if (result.samples == 0)
        return {notANumber, notANumber, notANumber, notANumber};
    const auto count = static_cast<double>(result.samples);
    result.mean = origin + sum / count;
    result.deviation = std::sqrt(std::max(0.0, squares - sum * sum / count) / count);
    return result;
}

std::string describeScope(const Log& log) {
    const bool steers = log.has(Role::Steer) || log.has(Role::SteeringWheel);
    const bool turns = log.has(Role::YawRate) || log.has(Role::Vy) || log.has(Role::Ay);
    const bool lateral = steers && turns;
    if (!log.has(Role::Vx))
        return say("Nothing can be calibrated yet: map a speed (vx), wheel speeds or a position.");
    if (log.has(Role::Throttle))
        return lateral ? say("Speed and cornering can both be calibrated.")
                       : say("Only speed can be calibrated: cornering needs {}.",
                             steers ? "yaw_rate" : say("a steering angle"));
    if (lateral)
        return say("Cornering can be calibrated. Without throttle, the logged speed is imposed.");
    return say("Nothing can be calibrated yet: speed needs throttle, and cornering needs {}.",
               steers ? "yaw_rate" : say("a steering angle"));
}

} // namespace twintrack
