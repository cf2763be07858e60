#include "engine/log/time_shift.h"

#include "engine/log/derive.h"
#include "engine/log/despike.h"
#include "engine/log/filters.h"
#include "engine/log/units.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

constexpr double comparisonRate = 50; // Hz

Channel productOf(Channel first, const Channel& second, std::string name) {
    std::vector<double> values = valuesAt(second, first.time);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] *= first.values[i];
    first.values = std::move(values);
    first.name = std::move(name);
    return first;
}

Channel changeOf(const Channel& channel) {
    Channel change = rateOfChange(channel, Reach::BothSides);
    change.name = "the change of " + channel.name;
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
    if (role == Role::YawRate && speed && log.has(Role::Ay))
        return std::pair(productOf(own, get(Role::Vx), {}), get(Role::Ay));
    if ((role == Role::Steer || role == Role::SteeringWheel) && turning)
        return std::pair(productOf(own, get(Role::Vx), {}), get(Role::YawRate));
    if ((role == Role::Ay || role == Role::Roll) && turning)
        return std::pair(own, productOf(get(Role::YawRate), get(Role::Vx), "vx × yaw_rate"));
    if (role == Role::Vx && log.has(Role::Ax))
        return std::pair(changeOf(own), get(Role::Ax));
    if (role == Role::Vx && log.has(Role::X) && log.has(Role::Y)) {
        Channel path = velocitiesFromPose(log, Reach::BothSides).front();
        path.name = "the speed along the path";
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

/// Changes line up more sharply than levels do.
std::vector<double> smoothChanges(const Channel& channel, std::span<const double> times) {
    std::vector<double> values = valuesAt(lowPassed(channel, 2), times);
    for (std::size_t i = 0; i + 1 < values.size(); ++i)
        values[i] = std::isnan(values[i + 1] - values[i]) ? 0 : values[i + 1] - values[i];
    values.pop_back();
    return values;
}

double likenessAt(std::span<const double> own, std::span<const double> reference, std::ptrdiff_t lag) {
    const auto skipped = std::min(static_cast<std::size_t>(std::abs(lag)), own.size());
    own = own.subspan(lag < 0 ? skipped : 0, own.size() - skipped);
    reference = reference.subspan(lag < 0 ? 0 : skipped, own.size());
    double product = 0;
    for (std::size_t i = 0; i < own.size(); ++i)
        product += own[i] * reference[i];
    return product;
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
    const std::vector<double> own = smoothChanges(pair->first, times);
    const std::vector<double> reference = smoothChanges(pair->second, times);
    const bool opposed =
        role == Role::Brake || role == Role::BrakePressure || role == Role::BrakeTorque || role == Role::Pitch;
    const double scale = (opposed ? -1 : 1) * std::sqrt(likenessAt(own, own, 0) * likenessAt(reference, reference, 0));

    constexpr auto reach = static_cast<std::ptrdiff_t>(3 * comparisonRate);
    std::vector<double> likeness;
    for (std::ptrdiff_t lag = -reach; lag <= reach; ++lag)
        likeness.push_back(likenessAt(own, reference, lag) / scale);
    const auto peak = std::max_element(likeness.begin(), likeness.end());
    if (!(*peak > 0.3) || peak == likeness.begin() || peak + 1 == likeness.end())
        throw InputError("{} does not resemble {} at any shift within 3 s. Check its sign, or enter the shift by hand.",
                         nameOf(role), pair->second.name);
    const double vertex = (peak[-1] - peak[1]) / (2 * (peak[-1] - 2 * peak[0] + peak[1]));
    return {(static_cast<double>(peak - likeness.begin() - reach) + vertex) / comparisonRate, pair->second.name, *peak,
            infoOf(role).kind == RoleKind::DriverInput};
}

} // namespace twintrack
