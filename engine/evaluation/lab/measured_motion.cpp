#include "engine/evaluation/lab/measured_motion.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"
#include "engine/evaluation/driver_inputs.h"
#include "engine/log/derive.h"
#include "engine/simulation/lab/planar_simulator.h"

namespace twintrack::lab {

MeasuredMotion::MeasuredMotion(std::shared_ptr<const Drive> drive) : drive_(std::move(drive)) {
    const CleanedLog& source = drive_->source();
    const auto keep = [&](const Channel& channel) {
        Channel trusted = trustedSamples(channel, source.masks);
        const double pause = longestPause(trusted);
        return (channels_[*channel.role] = {std::move(trusted), pause}).channel;
    };
    Log pose;
    for (const Role role : poseRoles)
        if (source.log.has(role))
            pose.channels.push_back(keep(*source.log.find(role)));
    bool anyDerived = false;
    for (const Role role : velocityRoles)
        if (const Channel* logged = source.log.find(role)) {
            keep(*logged);
            anyDerived = anyDerived || logged->derived;
        }
    if (!anyDerived || std::ranges::any_of(pose.channels, [](const Channel& part) { return part.time.empty(); }))
        return;
    for (const Channel& channel : velocitiesFromPose(pose, Reach::BothSides))
        if (const Channel* logged = source.log.find(*channel.role);
            logged != nullptr && logged->derived && (channel.role != Role::Vy || !source.log.has(Role::Sideslip)))
            keep(channel);
}

double MeasuredMotion::at(Role role, double moment) const {
    const auto found = channels_.find(role);
    if (found == channels_.end() || !drive_->counts(role, moment))
        return notANumber;
    const Channel& channel = found->second.channel;
    const std::size_t next = channel.countUpTo(moment + timeTolerance);
    if (next > 0 && channel.time[next - 1] > moment - timeTolerance)
        return channel.values[next - 1];
    const bool bridged = next > 0 && next < channel.time.size() &&
                         channel.time[next] - channel.time[next - 1] <= found->second.longestPause;
    return bridged ? channel.at(moment) : notANumber;
}

Triple<double> MeasuredMotion::at(const std::array<Role, 3>& roles, double moment) const {
    return {at(roles[0], moment), at(roles[1], moment), at(roles[2], moment)};
}

Extremes extremesOf(std::span<const std::shared_ptr<const Drive>> drives) {
    constexpr double span = 0.4; // s, over which an acceleration is taken
    std::vector<double> speeds;
    std::vector<double> forwards;
    std::vector<double> sideways;
    std::vector<double> throttles;
    std::vector<double> brakes;
    for (const auto& drive : drives) {
        const MeasuredMotion motion(drive);
        for (const Stretch part : without(drive->extent(), drive->source().validationStretches))
            for (int k = 1; k * span < part.length(); ++k) {
                const double moment = part.start + k * span;
                const double speed = std::abs(motion.at(Role::Vx, moment));
                const Input input = meanInput(drive->inputs(), moment, period);
                speeds.push_back(speed);
                forwards.push_back((speed - std::abs(motion.at(Role::Vx, moment - span))) / span);
                sideways.push_back(std::abs(speed * motion.at(Role::YawRate, moment)));
                throttles.push_back(drive->wiring().imposesSpeed() ? 1 : std::abs(input.drive));
                brakes.push_back(input.brake);
            }
    }
    const auto peak = [](const std::vector<double>& values, double least) {
        return std::fmax(quantile(values, 0.995), least);
    };
    return {peak(speeds, 0.02),   peak(forwards, 0.02),  std::fmax(-quantile(forwards, 0.005), 0.02),
            peak(sideways, 0.02), peak(throttles, 0.05), peak(brakes, 0.05)};
}

} // namespace twintrack::lab
