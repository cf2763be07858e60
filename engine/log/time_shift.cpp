#include "engine/log/time_shift.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"
#include "engine/log/derive.h"
#include "engine/log/despike.h"
#include "engine/log/filters.h"
#include "engine/log/units.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace twintrack {
namespace {

constexpr double comparisonRate = 50; // Hz

template <class Operation>
Channel combined(Channel first, const Channel& second, Operation operation) {
    std::vector<double> values = valuesAt(second, first.time);
    std::transform(first.values.begin(), first.values.end(), values.begin(), values.begin(), operation);
    first.values = std::move(values);
    return first;
}

Channel productOf(const Channel& first, const Channel& second) {
    Channel product = combined(first, second, std::multiplies<>());
    product.name += " × " + second.name;
    return product;
}

Channel changeOf(const Channel& channel) {
    Channel change = rateOfChange(channel, Reach::BothSides);
    change.name = say("the change of {}", channel.name);
    return change;
}

/// The channel, in a form that should match the second of the pair up to a factor.
std::optional<std::pair<Channel, Channel>> comparablePair(const Log& log, Role role) {
    const auto measured = [&](Role other) { return log.has(other) && !log.find(other)->derived; };
    const auto get = [&](Role other) { return despiked(*log.find(other)); };
    const Channel own = get(role);
    const bool speed = log.has(Role::Vx);
    const bool turning = speed && log.has(Role::YawRate);
    if (role == Role::YawRate && log.has(Role::Yaw))
        return std::pair(own, changeOf(get(Role::Yaw)));
    if (role == Role::Yaw && measured(Role::YawRate))
        return std::pair(changeOf(own), get(Role::YawRate));
    // ax = dvx/dt − vy r and ay = dvy/dt + vx r. Without vy, the slip that builds up in a turn passes for a delay.
    const bool slips = turning && log.has(Role::Vy);
    const auto lessSlip = [&](const Channel& ay) {
        return slips ? combined(ay, changeOf(get(Role::Vy)), std::minus<>()) : ay;
    };
    const auto plusSlip = [&](const Channel& ax) {
        return slips ? combined(ax, productOf(get(Role::Vy), get(Role::YawRate)), std::plus<>()) : ax;
    };
    if (role == Role::YawRate && speed && log.has(Role::Ay))
        return std::pair(productOf(own, get(Role::Vx)), lessSlip(get(Role::Ay)));
    if (role == Role::Ay && slips)
        return std::pair(
            own, combined(productOf(get(Role::Vx), get(Role::YawRate)), changeOf(get(Role::Vy)), std::plus<>()));
    if (role == Role::Ax && slips)
        return std::pair(
            own, combined(changeOf(get(Role::Vx)), productOf(get(Role::Vy), get(Role::YawRate)), std::minus<>()));
    if ((role == Role::Steer || role == Role::SteeringWheel) && turning)
        return std::pair(productOf(own, get(Role::Vx)), get(Role::YawRate));
    if ((role == Role::Ay || role == Role::Roll) && turning)
        return std::pair(own, productOf(get(Role::Vx), get(Role::YawRate)));
    if (role == Role::Vx && log.has(Role::Ax))
        return std::pair(changeOf(own), plusSlip(get(Role::Ax)));
    if (role == Role::Vx && log.has(Role::X) && log.has(Role::Y)) {
        Channel path = velocitiesFromPose(log, Reach::BothSides).front();
        path.name = say("the speed along the path");
        return std::pair(own, path);
    }
    if ((isWheelSpeed(role) || role == Role::DriveSpeed || role == Role::EngineSpeed) && speed)
        return std::pair(own, get(Role::Vx));
    const bool pushes = isPedal(role) || role == Role::Ax || role == Role::Pitch || role == Role::DriveTorque ||
                        role == Role::BrakeTorque;
    if (pushes && speed)
        return std::pair(own, changeOf(get(Role::Vx)));
    return std::nullopt;
}

/// A driver's input has only its changes in common with the motion, so those are compared in place of its level.
std::vector<double> comparedValues(const Channel& channel, std::span<const double> times, bool changes) {
    std::vector<double> values = valuesAt(lowPassed(channel, 2), times);
    if (changes) {
        std::adjacent_difference(values.begin(), values.end(), values.begin());
        values.front() = notANumber;
    }
    const double centre = mean(values);
    for (double& value : values)
        value -= centre;
    return values;
}

/// The correlation where the two overlap, with `own` moved `lag` samples later; 0 if that is under half of them.
double likenessAt(std::span<const double> own, std::span<const double> reference, std::ptrdiff_t lag) {
    const auto skipped = static_cast<std::size_t>(std::abs(lag));
    if (2 * skipped > own.size())
        return 0;
    own = own.subspan(lag < 0 ? skipped : 0, own.size() - skipped);
    reference = reference.subspan(lag < 0 ? 0 : skipped, own.size());
    std::array<double, 6> s{}; // Σ of 1, a, b, a², b², ab
    for (std::size_t i = 0; i < own.size(); ++i)
        if (const double a = own[i], b = reference[i]; !std::isnan(a + b))
            s = {s[0] + 1, s[1] + a, s[2] + b, s[3] + a * a, s[4] + b * b, s[5] + a * b};
    const double spread = (s[0] * s[3] - s[1] * s[1]) * (s[0] * s[4] - s[2] * s[2]);
    return spread > 0 ? (s[0] * s[5] - s[1] * s[2]) / std::sqrt(spread) : 0;
}

} // namespace

ShiftEstimate estimateShift(const Log& log, Role role) {
    const auto pair = log.has(role) && !log.find(role)->derived ? comparablePair(log, role) : std::nullopt;
    if (!pair)
        throw InputError("No other channel of this log shows when {} should change. Enter the shift by hand.",
                         nameOf(role));
    constexpr double longestCompared = 3600; // s
    const Samples& time = pair->first.time;
    const std::vector<double> times =
        evenTimes({time.front(), std::min(time.back(), time.front() + longestCompared)}, comparisonRate);
    const bool input = infoOf(role).kind == RoleKind::DriverInput;
    const std::vector<double> own = comparedValues(pair->first, times, input);
    const std::vector<double> reference = comparedValues(pair->second, times, input);
    const bool opposed =
        role == Role::Brake || role == Role::BrakePressure || role == Role::BrakeTorque || role == Role::Pitch;

    constexpr auto reach = static_cast<std::ptrdiff_t>(3 * comparisonRate);
    std::vector<double> likeness;
    for (std::ptrdiff_t lag = -reach; lag <= reach; ++lag)
        likeness.push_back((opposed ? -1 : 1) * likenessAt(own, reference, lag));
    const auto peak = std::max_element(likeness.begin(), likeness.end());
    if (!(*peak > 0.3) || peak == likeness.begin() || peak + 1 == likeness.end())
        throw InputError("{} does not resemble {} at any shift within 3 s. Check its sign, or enter the shift by hand.",
                         nameOf(role), pair->second.name);
    const double vertex = (peak[-1] - peak[1]) / (2 * (peak[-1] - 2 * peak[0] + peak[1]));
    return {(static_cast<double>(peak - likeness.begin() - reach) + vertex) / comparisonRate, pair->second.name, *peak,
            input};
}

} // namespace twintrack
