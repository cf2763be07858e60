#include "engine/log/filters.h"

#include "engine/core/constants.h"
#include "engine/log/summary.h"
#include "engine/log/time_base.h"
#include "engine/log/units.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace twintrack {
namespace {

/// One pass over evenly spaced values, starting at rest on the first. `k` is the warped cut-off, tan(π f / rate).
void butterworthPass(std::vector<double>& values, double k) {
    const double norm = 1 / (1 + std::numbers::sqrt2 * k + k * k);
    const double b = k * k * norm;
    const double a1 = 2 * (k * k - 1) * norm;
    const double a2 = (1 - std::numbers::sqrt2 * k + k * k) * norm;
    const double level = values.front();
    double z1 = 0;
    double z2 = 0;
    for (double& value : values) {
        const double in = value - level;
        const double out = b * in + z1;
        z1 = 2 * b * in - a1 * out + z2;
        z2 = b * in - a2 * out;
        value = out + level;
    }
}

/// Filters one unbroken run in place, on an even grid of as many points, since loggers' stamps are often uneven.
void lowPassRun(std::span<const double> time, std::span<double> values, double cutoff) {
    const std::size_t count = time.size();
    const double interval = (time.back() - time.front()) / static_cast<double>(count - 1);
    if (count < 4 || cutoff * interval >= 0.5)
        return;
    // Two passes halve the power where one leaves 1/√2 of it.
    const double k = std::tan(std::numbers::pi * cutoff * interval) / std::pow(std::numbers::sqrt2 - 1, 0.25);
    const auto pad = static_cast<std::size_t>(std::min(static_cast<double>(count - 1), 3 / (cutoff * interval)));
    std::vector<double> even(count + 2 * pad);
    for (std::size_t i = 0, next = 1; i < count; ++i) {
        const double moment = time.front() + interval * static_cast<double>(i);
        while (next + 1 < count && time[next] < moment)
            ++next;
        even[pad + i] =
            std::lerp(values[next - 1], values[next], (moment - time[next - 1]) / (time[next] - time[next - 1]));
    }
    for (std::size_t i = 1; i <= pad; ++i) { // mirrored through the end points, which keeps their slope
        even[pad - i] = 2 * even[pad] - even[pad + i];
        even[pad + count - 1 + i] = 2 * even[pad + count - 1] - even[pad + count - 1 - i];
    }
    for (int pass = 0; pass < 2; ++pass) {
        butterworthPass(even, k);
        std::ranges::reverse(even);
    }
    for (std::size_t i = 0; i < count; ++i) {
        const double place = (time[i] - time.front()) / interval;
        const std::size_t below = std::min(static_cast<std::size_t>(place), count - 2);
        values[i] = std::lerp(even[pad + below], even[pad + below + 1], place - static_cast<double>(below));
    }
}

} // namespace

bool isDiscrete(const Channel& channel) {
    if (channel.role == Role::Gear)
        return true;
    const bool pedal = channel.role == Role::Throttle || channel.role == Role::Brake;
    const double largest = pedal ? 1 : 16;
    return (pedal || !channel.role) && std::all_of(channel.values.begin(), channel.values.end(), [=](double value) {
               return std::isnan(value) || (value == std::round(value) && std::abs(value) <= largest);
           });
}

double gapThreshold(const Channel& channel) {
    return std::max(4.5 * typicalInterval(channel.time), 0.1);
}

Channel lowPassed(const Channel& channel, double cutoff) {
    const std::span<const double> time = channel.time;
    std::vector<double> values(channel.values.begin(), channel.values.end());
    const double gap = gapThreshold(channel);
    for (std::size_t first = 0, end = 1; first < values.size(); first = end++) {
        while (end < values.size() && !std::isnan(values[end] + values[first]) && time[end] - time[end - 1] <= gap)
            ++end;
        if (end - first > 1)
            lowPassRun(time.subspan(first, end - first), std::span(values).subspan(first, end - first), cutoff);
    }
    if (channel.role && isPedal(*channel.role) &&
        !values.empty()) { // the filter overshoots a step, which a pedal at its stop cannot
        const RangeStatistics travel = statisticsOf(channel, {channel.time.front(), channel.time.back()});
        for (double& value : values)
            value = std::min(std::max(value, travel.minimum), travel.maximum);
    }
    Channel result = channel;
    result.values = std::move(values);
    return result;
}

std::vector<double> valuesAt(const Channel& channel, std::span<const double> times) {
    constexpr double sameMoment = 1e-6; // seconds; above the rounding of Unix time
    const Samples& own = channel.time;
    const bool held = isDiscrete(channel);
    const double gap = gapThreshold(channel);
    std::vector<double> values(times.size(), notANumber);
    for (std::size_t i = 0, next = 0; i < times.size(); ++i) {
        while (next < own.size() && own[next] <= times[i] + sameMoment)
            ++next;
        if (next == 0)
            continue;
        const double since = times[i] - own[next - 1];
        if (since <= sameMoment || (held && next < own.size()))
            values[i] = channel.values[next - 1];
        else if (next < own.size() && own[next] - own[next - 1] <= gap)
            values[i] = std::lerp(channel.values[next - 1], channel.values[next], since / (own[next] - own[next - 1]));
    }
    return values;
}

std::vector<double> evenTimes(Stretch stretch, double rate) {
    constexpr double mostSamples = 5e7;
    const double count = std::floor(stretch.length() * rate + 1e-4) + 1;
    if (!(count >= 2 && count <= mostSamples))
        throw InputError("{:g} Hz over {:g} s gives {:.0f} samples. Choose a rate that gives from 2 to {:.0f}.", rate,
                         stretch.length(), count, mostSamples);
    std::vector<double> times(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < times.size(); ++i)
        times[i] = stretch.start + static_cast<double>(i) / rate;
    return times;
}

Channel resampled(const Channel& channel, const Samples& times) {
    const double interval = times[1] - times[0];
    Channel result = channel;
    // Twice, for a slope steep enough to keep what lies well below the new Nyquist rate and remove what lies above.
    if (!isDiscrete(channel) && interval > 1.2 * typicalInterval(channel.time))
        result = lowPassed(lowPassed(channel, 0.35 / interval), 0.35 / interval);
    result.values = valuesAt(result, times);
    result.time = times;
    return result;
}

} // namespace twintrack
