#include "engine/log/despike.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"
#include "engine/log/time_base.h"
#include "engine/log/units.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

/// No foot presses and releases a pedal within this many seconds.
constexpr double quickestStab = 0.05;

/// In a log that only drives straight, the range of these is itself next to nothing.
double negligibleLeap(std::optional<Role> role) {
    return role == Role::Steer || role == Role::YawRate ? 0.004 : 0;
}

/// The least leap that stands out from the channel as a whole: from its noise, its resolution and its range.
double smallestSpike(const Channel& channel) {
    const Samples& v = channel.values;
    double resolution = infinity;
    std::size_t changes = 0;
    for (std::size_t i = 1; i < v.size(); ++i)
        if (const double change = std::abs(v[i] - v[i - 1]); change > 0) {
            resolution = std::min(resolution, change);
            ++changes;
        }
    std::vector<double> levels;
    std::vector<double> bends;
    for (std::size_t i = 2; i < v.size(); i += v.size() / 2048 | 1U) {
        levels.push_back(v[i]);
        if (const double bend = std::abs(v[i] - 2 * v[i - 1] + v[i - 2]); bend > 0)
            bends.push_back(bend);
    }
    // White noise of deviation σ has a median second difference of 1.65 σ. Rare changes are steps, not noise.
    const double noise = changes * 8 > v.size() && !bends.empty() ? median(std::move(bends)) / 1.65 : 0;
    const bool position = channel.role == Role::X || channel.role == Role::Y || channel.role == Role::Yaw;
    const double range = position ? 1 : quantile(levels, 0.99) - quantile(levels, 0.01);
    return std::max({6.5 * noise, changes > 6 ? 2.5 * resolution : 0, std::isnan(range) ? 0 : 0.02 * range,
                     negligibleLeap(channel.role)});
}

/// How much the signal moves from sample to sample on either side of [first, end), leaving out the few largest moves,
/// which may be other spikes.
double unrestAround(const Samples& v, std::size_t first, std::size_t end) {
    constexpr std::size_t reach = 12;
    std::array<double, 2 * reach> moves{};
    for (std::size_t k = 0; k < reach; ++k) {
        const double before = first >= k + 2 ? std::abs(v[first - k - 1] - v[first - k - 2]) : 0;
        const double after = end + k + 1 < v.size() ? std::abs(v[end + k + 1] - v[end + k]) : 0;
        moves.at(k) = std::isnan(before) ? 0 : before;
        moves.at(reach + k) = std::isnan(after) ? 0 : after;
    }
    std::nth_element(moves.begin(), moves.begin() + 4, moves.end(), std::greater<>());
    return moves[4];
}

double lineBetween(const Channel& channel, std::size_t before, std::size_t after, std::size_t index) {
    const Samples& t = channel.time;
    return std::lerp(channel.values[before], channel.values[after], (t[index] - t[before]) / (t[after] - t[before]));
}

bool isSpike(const Channel& channel, std::size_t first, std::size_t end, double smallest) {
    const Samples& v = channel.values;
    double least = infinity;
    double most = 0;
    for (std::size_t i = first; i < end; ++i) {
        const double leap = std::abs(v[i] - lineBetween(channel, first - 1, end, i));
        if (!(leap > smallest))
            return false;
        least = std::min(least, leap);
        most = std::max(most, leap);
    }
    // Given the time, a vehicle can rise to a peak and fall again; a fault is there in full at once.
    if (channel.time[end - 1] - channel.time[first] > quickestStab && least < 0.6 * most)
        return false;
    // An encoder whose counts were held up delivers them all in one sample, and they are distance really driven.
    if (channel.role == Role::DriveSpeed && v[first - 1] == 0)
        return false;
    // A real peak builds up: its neighbours are already on their way.
    const double approach = std::max(first > 1 ? std::abs(v[first - 1] - v[first - 2]) : 0,
                                     end + 1 < v.size() ? std::abs(v[end + 1] - v[end]) : 0);
    const double unrest = unrestAround(v, first, end);
    return least > 3.5 * unrest && !(approach > 0.45 * least) &&
           std::abs(v[end] - v[first - 1]) < 0.4 * least + static_cast<double>(end - first + 1) * unrest;
}

} // namespace

std::vector<std::size_t> findSpikes(const Channel& channel) {
    const Samples& v = channel.values;
    if (v.size() < 5 || leapsByNature(channel.role))
        return {};
    const double smallest = smallestSpike(channel);
    const bool pedal = channel.role && isPedal(*channel.role);
    const auto quick = static_cast<std::size_t>(std::min(5.0, 0.99 * quickestStab / typicalInterval(channel.time)));
    const std::size_t widest = pedal ? quick : std::max<std::size_t>(quick, 3);

    std::vector<std::size_t> spikes;
    for (std::size_t first = 1; first + 1 < v.size(); ++first) {
        if (!(std::abs(v[first] - v[first - 1]) > smallest / 2))
            continue;
        for (std::size_t end = first + 1; end <= first + widest && end < v.size(); ++end)
            if (isSpike(channel, first, end, smallest)) {
                for (; first < end; ++first)
                    spikes.push_back(first);
                break;
            }
    }
    return spikes;
}

Channel despiked(const Channel& channel) {
    const std::vector<std::size_t> spikes = findSpikes(channel);
    if (spikes.empty())
        return channel;
    std::vector<double> values(channel.values.begin(), channel.values.end());
    for (std::size_t first = 0, last = 0; first < spikes.size(); first = ++last) {
        while (last + 1 < spikes.size() && spikes[last + 1] == spikes[last] + 1)
            ++last;
        for (std::size_t i = spikes[first]; i <= spikes[last]; ++i)
            values[i] = lineBetween(channel, spikes[first] - 1, spikes[last] + 1, i);
    }
    Channel result = channel;
    result.values = std::move(values);
    return result;
}

} // namespace twintrack
