#include "engine/evaluation/driver_inputs.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"
#include "engine/log/despike.h"

#include <cmath>

namespace twintrack {
namespace {

Channel unmaskedSamples(const Channel& channel, std::span<const Mask> masks) {
    std::vector<bool> masked(channel.time.size());
    for (const Mask& mask : masks)
        if (mask.covers(*channel.role))
            for (std::size_t i = channel.countUpTo(std::nextafter(mask.stretch.start, -infinity)),
                             end = channel.countUpTo(mask.stretch.end);
                 i < end; ++i)
                masked[i] = true;
    std::vector<double> time;
    std::vector<double> values;
    for (std::size_t i = 0; i < masked.size(); ++i)
        if (!masked[i] && std::isfinite(channel.values[i])) {
            time.push_back(channel.time[i]);
            values.push_back(channel.values[i]);
        }
    return roleChannel(*channel.role, std::move(time), std::move(values));
}

/// The mean where several samples fall on one point of the grid, and a line between samples otherwise.
void interpolateOnto(DriverInputs& inputs, float InputSample::* signal, const Channel& channel) {
    std::size_t first = 0;
    for (std::size_t k = 0; k < inputs.samples.size() && !channel.time.empty(); ++k) {
        const double moment = inputs.start + static_cast<double>(k) * inputPeriod;
        while (first < channel.time.size() && channel.time[first] < moment - inputPeriod / 2)
            ++first;
        std::size_t end = first;
        while (end < channel.time.size() && channel.time[end] <= moment + inputPeriod / 2)
            ++end;
        inputs.samples[k].*signal = static_cast<float>(
            end - first > 2 ? mean({channel.values.data() + first, end - first})
                            : channel.at(std::clamp(moment, channel.time.front(), channel.time.back())));
    }
}

/// The latest sample, so that nothing logged later is seen.
void holdOnto(DriverInputs& inputs, float InputSample::* signal, const Channel& channel) {
    std::size_t latest = 0;
    for (std::size_t k = 0; k < inputs.samples.size() && !channel.time.empty(); ++k) {
        while (latest + 1 < channel.time.size() &&
               channel.time[latest + 1] <= inputs.start + static_cast<double>(k) * inputPeriod + 1e-6)
            ++latest;
        inputs.samples[k].*signal = static_cast<float>(channel.values[latest]);
    }
}

/// The slope of a line through 0.3 s of the imposed speed.
void differentiateSpeed(std::vector<InputSample>& samples) {
    constexpr long reach = 15;
    const long last = std::ssize(samples) - 1;
    for (long k = 0; k <= last; ++k) {
        double moment = 0;
        double weight = 0;
        for (long offset = 1; offset <= reach; ++offset) {
            const long after = std::min(k + offset, last);
            const long before = std::max(k - offset, 0L);
            moment += static_cast<double>(offset) * (samples[after].speed - samples[before].speed);
            weight += static_cast<double>(offset * (after - before)) * inputPeriod;
        }
        samples[k].acceleration =
            static_cast<float>(weight > 0 ? std::clamp(moment / weight, -5 * gravity, 5 * gravity) : 0);
    }
}

void addGaps(const Channel& channel, Stretch extent, std::vector<Stretch>& blocked) {
    const double pause = longestPause(channel);
    double previous = extent.start;
    for (const double moment : channel.time) {
        if (moment - previous > pause)
            blocked.push_back({previous, moment});
        previous = moment;
    }
    if (extent.end - previous > pause)
        blocked.push_back({previous, extent.end});
}

} // namespace

double longestPause(const Channel& channel) {
    constexpr double shortest = 0.3; // s
    std::vector<double> pauses;
    for (std::size_t i = 1; i < channel.time.size(); i += 1 + channel.time.size() / 1000)
        pauses.push_back(channel.time[i] - channel.time[i - 1]);
    return pauses.empty() ? shortest : std::max(shortest, 3.5 * median(pauses));
}

Channel trustedSamples(const Channel& channel, std::span<const Mask> masks) {
    return despiked(unmaskedSamples(channel, masks));
}

DriverInputs resampleInputs(const CleanedLog& log, const Wiring& wiring, std::vector<Stretch>& blocked) {
    const Stretch extent = log.log.extent();
    constexpr double hour = 3600;
    if (extent.length() > 24 * hour)
        throw InputError(
            "{}: it spans {:.1f} hours, and the limit for one log is 24. Check the unit of its time column, or "
            "split it.",
            log.log.name, extent.length() / hour);
    DriverInputs inputs{{wiring.imposesSpeed(), wiring.brake == Role::BrakePressure,
                         wiring.steering == Role::SteeringWheel, wiring.road},
                        extent.start,
                        std::vector<InputSample>(static_cast<std::size_t>(extent.length() / inputPeriod) + 2)};

    const auto play = [&](std::optional<Role> role, float InputSample::* signal) {
        const Channel* logged = role ? log.log.find(*role) : nullptr;
        if (logged == nullptr)
            return;
        const Channel channel = trustedSamples(*logged, log.masks);
        interpolateOnto(inputs, signal, channel);
        addGaps(channel, extent, blocked);
    };
    play(wiring.steering, &InputSample::steer);
    if (wiring.road) {
        play(Role::RoadGrade, &InputSample::grade);
        play(Role::RoadBank, &InputSample::bank);
    }
    if (wiring.imposesSpeed()) {
        play(wiring.speed, &InputSample::speed);
        differentiateSpeed(inputs.samples);
        return inputs;
    }

    play(Role::Throttle, &InputSample::throttle);
    play(wiring.brake, &InputSample::brake);
    holdOnto(inputs, &InputSample::speed, unmaskedSamples(*log.log.find(Role::Vx), log.masks));
    if (const Channel* gear = log.log.find(Role::Gear))
        holdOnto(inputs, &InputSample::direction, unmaskedSamples(*gear, log.masks));
    for (InputSample& sample : inputs.samples) {
        sample.throttle = std::clamp(sample.throttle, 0.0F, 1.0F);
        sample.direction = std::clamp(std::round(sample.direction), -1.0F, 1.0F);
    }
    return inputs;
}

} // namespace twintrack
