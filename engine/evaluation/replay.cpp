#include "engine/evaluation/replay.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"
#include "engine/vehicle/lab/step/vehicle.h"

#include <cmath>
#include <map>

namespace twintrack {
namespace {

/// Calls `visit(sample, run)` for each of these times that a run covers. A restart takes its own moment.
template <class Visit>
void forEachCovered(const Samples& times, std::span<const Episode> episodes, Visit visit) {
    for (std::size_t run = 0; run < episodes.size(); ++run) {
        const double next = run + 1 < episodes.size() ? episodes[run + 1].start : std::numeric_limits<double>::max();
        const double end = std::min(episodes[run].end() + timeTolerance, next - timeTolerance);
        for (const double* time = std::lower_bound(times.begin(), times.end(), episodes[run].start - timeTolerance);
             time != times.end() && *time < end; ++time)
            visit(static_cast<std::size_t>(time - times.begin()), run);
    }
}

/// Between the samples of a run, which `sample(k)` gives.
template <class Sample>
double between(const Episode& episode, double moment, Sample sample) {
    const double position =
        std::clamp((moment - episode.start) / outputPeriod, 0.0, static_cast<double>(episode.steps));
    const int before = static_cast<int>(position);
    return std::lerp(static_cast<double>(sample(before)),
                     static_cast<double>(sample(std::min(before + 1, episode.steps))), position - before);
}

double outputAt(const Replay& replay, std::size_t run, int index, double moment) {
    return between(replay.episodes[run], moment, [&](int k) { return replay.trajectories[run][k][index]; });
}

double latestValue(const Channel* channel, double moment, double otherwise) {
    for (std::size_t i = channel != nullptr ? channel->countUpTo(moment + timeTolerance) : 0; i-- > 0;)
        if (std::isfinite(channel->values[i]))
            return channel->values[i];
    return otherwise;
}

struct ErrorSum {
    double squares = 0;
    double maximum = 0;

    void add(double error) {
        squares += error * error;
        maximum = std::max(maximum, std::abs(error));
    }
    [[nodiscard]] ErrorSize over(std::size_t count) const {
        return {std::sqrt(squares / static_cast<double>(count)), maximum};
    }
};

using Pose = std::array<double, 3>; // x, y, yaw
constexpr std::array poseRoles{Role::X, Role::Y, Role::Yaw};

/// How long before `moment` the channel was last sampled, if that was not long.
double ageOfLatest(const Channel& channel, double moment) {
    const std::size_t count = channel.countUpTo(moment + timeTolerance);
    return count > 0 && moment - channel.time[count - 1] < 0.5 ? moment - channel.time[count - 1] : 0;
}

Pose movedOn(Pose pose, const OutputSample& from, const OutputSample& to, double seconds) {
    const auto stateOf = [](const OutputSample& v) {
        return lab::State{v[output::Vx], v[output::Vy], v[output::YawRate]};
    };
    const lab::Pose moved = lab::advanced({pose[0], pose[1], pose[2]}, stateOf(from), stateOf(to), seconds);
    return {moved.x, moved.y, moved.yaw};
}

/// Each run starts from the logged pose or, without one, from where the last run ended.
std::vector<std::vector<Pose>> integratePoses(const Replay& replay) {
    const Log& log = replay.drive.source().log;
    std::vector<std::vector<Pose>> poses;
    Pose pose{};
    for (std::size_t run = 0; run < replay.episodes.size(); ++run) {
        const double start = replay.episodes[run].start;
        const Trajectory& motion = replay.trajectories[run];
        if (log.has(Role::Yaw))
            pose = {latestValue(log.find(Role::X), start, pose[0]), latestValue(log.find(Role::Y), start, pose[1]),
                    latestValue(log.find(Role::Yaw), start, pose[2])};
        if (log.has(Role::Yaw) && log.has(Role::X))
            pose = movedOn(pose, motion[0], motion[0], ageOfLatest(*log.find(Role::X), start));
        poses.push_back({pose});
        for (std::size_t k = 1; k < motion.size(); ++k) {
            pose = movedOn(pose, motion[k - 1], motion[k], outputPeriod);
            poses.back().push_back(pose);
        }
    }
    return poses;
}

bool isSimulated(Role role, const Wiring& wiring) {
    switch (role) {
    case Role::Vx:
    case Role::Ax:
    case Role::Pitch:
        return true;
    case Role::Gear:
    case Role::EngineSpeed:
        return !wiring.imposesSpeed();
    default:
        return wiring.steering.has_value();
    }
}

} // namespace

std::vector<Episode> scheduleRuns(const Drive& drive, Stretch stretch, double window) {
    std::vector<double> wanted{stretch.start};
    for (int k = 1; window > 0 && stretch.start + k * window < stretch.end - timeTolerance; ++k)
        wanted.push_back(stretch.start + k * window);
    for (const Stretch blocked : drive.blocked())
        if (stretch.contains(blocked.end))
            wanted.push_back(blocked.end);
    std::sort(wanted.begin(), wanted.end());

    std::vector<double> starts;
    for (const double moment : wanted)
        if (starts.empty() || moment > starts.back() + timeTolerance) {
            const std::optional<double> start = drive.firstStart(moment);
            if (!start || *start >= stretch.end)
                break;
            starts.push_back(*start);
        }
    std::vector<Episode> episodes;
    episodes.reserve(starts.size());
    for (std::size_t i = 0; i < starts.size(); ++i)
        episodes.push_back(drive.episode({starts[i], i + 1 < starts.size() ? starts[i + 1] : stretch.end}));
    return episodes;
}

std::vector<Score> scoreReplay(const Replay& replay, ScoredOn data, double window) {
    const Log& log = replay.drive.source().log;
    const auto poses = replay.drive.wiring().fits(Role::X) ? integratePoses(replay) : std::vector<std::vector<Pose>>();
    std::vector<Score> scores;
    for (const Role role : replay.drive.wiring().outputs) {
        const Channel* channel = log.find(role);
        if (channel == nullptr)
            continue;
        const int index = outputOf(role);
        const auto part = static_cast<std::size_t>(std::ranges::find(poseRoles, role) - poseRoles.begin());
        const auto simulated = [&](std::size_t run, double moment) {
            return part < poseRoles.size() && !poses.empty()
                       ? between(
                             replay.episodes[run], moment, [&](int k) { return poses[run][k][part]; })
                   : index < output::Count ? outputAt(replay, run, index, moment)
                                           : notANumber;
        };
        std::vector<double> held;
        for (const Episode& episode : replay.episodes)
            held.push_back(index < output::measuredAtStart && episode.state.motion[index].known
                               ? episode.state.motion[index].value
                               : latestValue(channel, episode.start, 0));
        ErrorSum model;
        ErrorSum hold;
        std::size_t count = 0;
        forEachCovered(channel->time, replay.episodes, [&](std::size_t sample, std::size_t run) {
            const double logged = channel->values[sample];
            if (!std::isfinite(logged) || !replay.drive.counts(role, channel->time[sample]))
                return;
            model.add(simulated(run, channel->time[sample]) - logged);
            hold.add(held[run] - logged);
            ++count;
        });
        if (count > 0)
            scores.push_back({log.name, data, window, role, model.over(count), hold.over(count), count});
    }
    return scores;
}

Log traceOf(const Replay& replay) {
    const Wiring& wiring = replay.drive.wiring();
    const Log& log = replay.drive.source().log;
    const Samples& times = log.find(wiring.imposesSpeed() ? wiring.speed : Role::Vx)->time;
    Log trace{log.name};
    const auto add = [&](Role role, auto valueAt) {
        if (!isSimulated(role, wiring))
            return;
        std::vector<double> values(times.size(), notANumber);
        forEachCovered(times, replay.episodes,
                       [&](std::size_t sample, std::size_t run) { values[sample] = valueAt(run, times[sample]); });
        // A speed that is derived from a pose is not known at the very first samples.
        for (std::size_t i = 0; !replay.episodes.empty() && times[i] < replay.episodes[0].start &&
                                replay.episodes[0].start < times[0] + 0.5;
             ++i)
            values[i] = valueAt(0, times[i]);
        if (std::any_of(values.begin(), values.end(), [](double value) { return !std::isnan(value); }))
            trace.channels.push_back(roleChannel(role, times, std::move(values)));
    };
    for (int index = 0; index < output::Count; ++index)
        add(outputRoles[index], [&](std::size_t run, double moment) {
            const double value = outputAt(replay, run, index, moment);
            return index == output::Gear ? std::round(value) : value;
        });
    const auto poses = integratePoses(replay);
    for (std::size_t part = 0; part < poseRoles.size(); ++part)
        add(poseRoles[part], [&](std::size_t run, double moment) {
            return between(replay.episodes[run], moment, [&](int k) { return poses[run][k][part]; });
        });
    return trace;
}

double errorAgainstHold(std::span<const Score> scores, ScoredOn data) {
    std::map<Role, std::array<double, 2>> squares;
    const bool windowed = std::any_of(scores.begin(), scores.end(), [](const Score& some) { return some.window > 0; });
    for (const Score& score : scores)
        if (score.data == data && (score.window > 0) == windowed) {
            squares[score.channel][0] += static_cast<double>(score.samples) * score.model.rmse * score.model.rmse;
            squares[score.channel][1] += static_cast<double>(score.samples) * score.hold.rmse * score.hold.rmse;
        }
    std::vector<double> ratios;
    for (const auto& channel : squares)
        if (channel.second[1] > 0)
            ratios.push_back(std::isnan(channel.second[0]) ? infinity
                                                           : std::sqrt(channel.second[0] / channel.second[1]));
    return mean(ratios);
}

} // namespace twintrack
