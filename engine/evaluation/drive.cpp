#include "engine/evaluation/drive.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"
#include "engine/evaluation/choose_wiring.h"
#include "engine/evaluation/driver_inputs.h"

#include <cmath>

namespace twintrack {

std::vector<Stretch> without(Stretch whole, std::vector<Stretch> holes) {
    std::sort(holes.begin(), holes.end(), [](Stretch a, Stretch b) { return a.start < b.start; });
    std::vector<Stretch> parts;
    for (const Stretch hole : holes) {
        if (std::min(hole.start, whole.end) > whole.start)
            parts.push_back({whole.start, std::min(hole.start, whole.end)});
        whole.start = std::max(whole.start, hole.end);
    }
    if (whole.length() > 0)
        parts.push_back(whole);
    return parts;
}

Drive::Drive(CleanedLog log, const Wiring& calibrated, int index)
    : source_(std::move(log)), wiring_(wiringInLog(calibrated, source_.log)), index_(index),
      extent_(source_.log.extent()) {
    std::vector<Stretch> holes;
    inputs_ = std::make_shared<const DriverInputs>(resampleInputs(source_, wiring_, holes));
    blocked_ = without(extent_, without(extent_, holes));
    for (const RoleInfo& info : roleTable) {
        std::vector<Stretch> covering;
        for (const Mask& mask : source_.masks)
            if (mask.covers(info.role))
                covering.push_back({mask.stretch.start - timeTolerance, mask.stretch.end + timeTolerance});
        constexpr Stretch always{-infinity, infinity};
        masked_.at(static_cast<std::size_t>(info.role)) = without(always, without(always, covering));
    }
}

bool Drive::counts(Role role, double moment) const {
    const auto outside = [moment](const std::vector<Stretch>& stretches) {
        const auto next = std::partition_point(stretches.begin(), stretches.end(),
                                               [&](Stretch stretch) { return stretch.end <= moment; });
        return next == stretches.end() || moment <= next->start;
    };
    return outside(blocked_) && outside(masked_.at(static_cast<std::size_t>(role)));
}

std::optional<double> Drive::firstStart(double earliest) const {
    const Role needed = wiring_.imposesSpeed() ? wiring_.speed : Role::Vx;
    if (counts(needed, earliest) && reading(needed, earliest).known)
        return earliest;
    const Channel& speed = *source_.log.find(needed);
    for (std::size_t i = speed.countUpTo(earliest); i < speed.time.size(); ++i)
        if (std::isfinite(speed.values[i]) && counts(needed, speed.time[i]))
            return speed.time[i];
    return std::nullopt;
}

/// A Theil-Sen line through the last tenth of a second, or the last five samples: it averages noise, and a spike does
/// not move it.
StartState::Reading Drive::reading(Role role, double moment) const {
    const Channel* channel = source_.log.find(role);
    if (channel == nullptr)
        return {};
    std::vector<double> ages;
    std::vector<double> values;
    for (std::size_t i = channel->countUpTo(moment + timeTolerance); i-- > 0;) {
        const double age = moment - channel->time[i];
        if (age > (ages.empty() ? 1.0 : 0.6) || (age > 0.105 && ages.size() >= 5) || !counts(role, channel->time[i]))
            break;
        if (std::isfinite(channel->values[i]) && (ages.empty() || age - ages.back() > 0.004)) {
            ages.push_back(age);
            values.push_back(channel->values[i]);
        }
    }
    if (ages.size() < 3)
        return {!ages.empty(), ages.empty() ? 0 : values.front(), 0};
    std::vector<double> slopes;
    for (std::size_t i = 0; i < ages.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            slopes.push_back((values[j] - values[i]) / (ages[i] - ages[j]));
    const double slope = median(slopes);
    for (std::size_t i = 0; i < ages.size(); ++i)
        values[i] += slope * ages[i];
    return {true, median(values), slope};
}

Episode Drive::episode(Stretch stretch) const {
    Episode episode{
        inputs_, stretch.start, static_cast<int>(std::ceil((stretch.length() - timeTolerance) / outputPeriod)), {},
        1,       index_};
    for (int index = 0; index < output::measuredAtStart; ++index)
        if ((index == output::Vx && wiring_.speed != Role::DriveSpeed) || wiring_.fits(outputRoles[index]))
            episode.state.motion[index] = reading(outputRoles[index], stretch.start);
    const Channel* gear = wiring_.gearsAsLogged ? source_.log.find(Role::Gear) : nullptr;
    if (const std::size_t count = gear != nullptr ? gear->countUpTo(stretch.start + timeTolerance) : 0; count > 0)
        if (const double logged = gear->values[count - 1];
            logged > 0 && logged < 100 && counts(Role::Gear, gear->time[count - 1]))
            episode.state.gear = static_cast<int>(std::lround(logged));
    return episode;
}

} // namespace twintrack
