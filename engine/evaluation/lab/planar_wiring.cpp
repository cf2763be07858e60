#include "engine/evaluation/lab/planar_wiring.h"

#include "engine/core/english.h"
#include "engine/core/statistics.h"
#include "engine/evaluation/choose_wiring.h"

#include <cmath>
#include <numbers>

namespace twintrack::lab {
namespace {

bool hasOnlyPose(const CleanedLog& cleaned) {
    const Log& log = cleaned.log;
    const auto derived = [&](Role role) { return log.has(role) && log.find(role)->derived; };
    return log.has(Role::X) && log.has(Role::Y) && log.has(Role::Yaw) && derived(Role::Vx) && derived(Role::YawRate);
}

/// The size that one unmasked sample in a hundred exceeds, so that spikes do not count. NaN without the channel.
double usualPeak(std::span<const CleanedLog> logs, Role role) {
    std::vector<double> sizes;
    for (const CleanedLog& log : logs)
        if (const Channel* channel = log.log.find(role)) {
            const Samples values = withoutMasked({.channels = {*channel}}, log.masks).channels[0].values;
            for (std::size_t i = 0; i < values.size();
                 i += 1 + values.size() / 20'000) // few enough for the window to ask
                sizes.push_back(std::abs(values[i]));
        }
    return quantile(std::move(sizes), 0.99);
}

} // namespace

Wiring choosePlanarWiring(std::span<const CleanedLog> logs, std::vector<std::string>& notes) {
    std::vector<std::string> ofCars;
    Wiring wiring = chooseWiring(logs, ofCars);
    if (!wiring.steering || !wiring.fits(Role::YawRate))
        throw InputError("{}: these models need steering, and a yaw rate or a pose. Give its channels those roles.",
                         logs.front().log.name);
    if (wiring.speed == Role::Vx)
        notes.push_back(english("Neither a throttle nor a wheel's speed was logged, so vx is imposed and not scored."));
    else if (wiring.speed == Role::Throttle && !wiring.brake)
        notes.push_back(english("No brake was logged, so the simulated vehicle never brakes."));
    if (!wiring.fits(Role::Vy))
        notes.push_back(english("No vy was logged, so it is not fitted."));
    if (std::exchange(wiring.road, false))
        notes.push_back(english("These models take the floor to be level, so its grade and bank are not used."));
    wiring.gearsAsLogged = false;
    std::erase_if(wiring.outputs, [](Role role) { return role != Role::Vy && role != Role::YawRate; });
    if (wiring.speed != Role::Vx)
        wiring.outputs.insert(wiring.outputs.begin(), Role::Vx);
    if (std::ranges::all_of(logs, hasOnlyPose))
        wiring.outputs.insert(wiring.outputs.end(), {Role::X, Role::Y, Role::Yaw});
    for (const CleanedLog& log : logs)
        requireInputs(wiring, log.log);
    return wiring;
}

void requireInputs(const Wiring& wiring, const Log& log) {
    const Wiring possible = wiringInLog(wiring, log);
    if (possible.speed != wiring.speed || !possible.steering)
        throw InputError("{}: the model is driven by {}{} and {}, and this log lacks one of them. Give its channels "
                         "those roles.",
                         log.name, nameOf(wiring.speed), wiring.brake ? fmt::format(", {}", nameOf(*wiring.brake)) : "",
                         nameOf(wiring.steering.value_or(Role::Steer)));
}

bool needsPlanarModel(std::span<const CleanedLog> logs, const VehicleFacts& facts) {
    constexpr double widestOfCars = std::numbers::pi / 3;
    constexpr double runningPace = 3; // m/s
    const auto anyHas = [&](Role role) {
        return std::ranges::any_of(logs, [role](const CleanedLog& log) { return log.log.has(role); });
    };
    return anyHas(Role::YawRate) &&
           (usualPeak(logs, Role::Steer) > widestOfCars ||
            (facts.steeringRatio && usualPeak(logs, Role::SteeringWheel) > widestOfCars * *facts.steeringRatio) ||
            (!anyHas(Role::Throttle) && usualPeak(logs, Role::DriveSpeed) < runningPace));
}

} // namespace twintrack::lab
