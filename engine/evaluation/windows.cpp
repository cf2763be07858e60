#include "engine/evaluation/windows.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"
#include "engine/evaluation/driver_inputs.h"
#include "engine/evaluation/replay.h"

#include <cmath>
#include <numeric>

namespace twintrack {
namespace {

/// A log's fitted channels, without their spikes.
class Targets {
public:
    Targets(const Drive& drive, const Wiring& wiring) : drive_(drive) {
        for (const Role role : wiring.outputs) {
            const Channel* logged = drive.wiring().fits(role) ? drive.source().log.find(role) : nullptr;
            channels_.push_back(logged != nullptr ? trustedSamples(*logged, drive.source().masks) : Channel{});
            pauses_.push_back(longestPause(channels_.back()));
        }
    }

    [[nodiscard]] std::vector<float> during(const Episode& episode) const {
        std::vector<float> measured;
        for (std::size_t c = 0; c < channels_.size(); ++c)
            for (int k = 1; k <= episode.steps / residualStride; ++k) {
                const Channel& channel = channels_[c];
                const double moment = episode.start + k * residualPeriod;
                const std::size_t next = channel.countUpTo(moment);
                const bool sound = next > 0 && next < channel.time.size() &&
                                   channel.time[next] - channel.time[next - 1] <= pauses_[c] &&
                                   drive_.counts(*channel.role, moment) && !isForValidation(moment);
                measured.push_back(static_cast<float>(sound ? channel.at(moment) : notANumber));
            }
        return measured;
    }

private:
    [[nodiscard]] bool isForValidation(double moment) const {
        const std::vector<Stretch>& stretches = drive_.source().validationStretches;
        return std::any_of(stretches.begin(), stretches.end(), [&](Stretch kept) { return kept.contains(moment); });
    }

    const Drive& drive_;
    std::vector<Channel> channels_;
    std::vector<double> pauses_;
};

bool movesDuring(const Episode& episode, Role speed) {
    const double crawl = speed == Role::DriveSpeed ? 0.005 : 0.15; // m/s; less is a sensor's noise
    const std::vector<InputSample>& samples = episode.inputs->samples;
    const auto first = std::lround((episode.start - episode.inputs->start) / inputPeriod);
    const auto last = std::min(std::lround((episode.end() - episode.inputs->start) / inputPeriod), std::ssize(samples));
    const auto moving = std::count_if(samples.begin() + first, samples.begin() + last,
                                      [&](const InputSample& sample) { return std::abs(sample.speed) > crawl; });
    return 10 * moving > last - first;
}

} // namespace

double WindowSet::seconds() const {
    double sum = 0;
    for (const Episode& episode : episodes)
        sum += episode.end() - episode.start;
    return sum;
}

std::span<const float> WindowSet::measuredIn(std::size_t window, Role role) const {
    const std::vector<Role>& outputs = wiring.outputs;
    const std::size_t times = measured[window].size() / outputs.size();
    const auto channel = static_cast<std::size_t>(std::find(outputs.begin(), outputs.end(), role) - outputs.begin());
    return channel == outputs.size() ? std::span<const float>()
                                     : std::span(measured[window]).subspan(channel * times, times);
}

double WindowSet::medianOf(Role role) const {
    std::vector<double> values;
    for (std::size_t window = 0; window < size(); ++window)
        for (const float value : measuredIn(window, role))
            values.push_back(value);
    return median(values);
}

WindowSet WindowSet::subset(std::span<const std::size_t> windows) const {
    WindowSet part{wiring, drives};
    for (const std::size_t window : windows) {
        part.episodes.push_back(episodes[window]);
        part.measured.push_back(measured[window]);
    }
    return part;
}

WindowSet WindowSet::thinned(std::size_t most, std::size_t among) const {
    among = std::min(among, size());
    std::vector<std::size_t> picked(std::min(most, among));
    for (std::size_t i = 0; i < picked.size(); ++i)
        picked[i] = i * among / picked.size();
    return subset(picked);
}

WindowSet cutWindows(std::span<const CleanedLog> logs, const Wiring& wiring, double length,
                     std::span<const std::vector<Stretch>> apart) {
    constexpr double shortest = 0.8; // s
    WindowSet windows{wiring};
    for (const CleanedLog& log : logs) {
        const Drive& drive =
            *windows.drives.emplace_back(std::make_shared<const Drive>(log, wiring, windows.drives.size()));
        const Targets targets(drive, wiring);
        std::vector<Stretch> holes = drive.blocked();
        holes.insert(holes.end(), log.validationStretches.begin(), log.validationStretches.end());
        if (windows.drives.size() <= apart.size())
            for (const Stretch stretch : apart[windows.drives.size() - 1])
                holes.insert(holes.end(), {{stretch.start, stretch.start}, {stretch.end, stretch.end}});
        for (const Stretch part : without(drive.extent(), holes)) {
            const int count = std::max(1, static_cast<int>(std::lround(part.length() / length)));
            for (int i = 0; i < count; ++i) {
                const double end = part.start + part.length() * (i + 1) / count;
                const double start = drive.firstStart(part.start + part.length() * i / count).value_or(end);
                if (end - start < shortest)
                    continue;
                Episode episode = drive.episode({start, end});
                episode.steps = static_cast<int>((end - start) / residualPeriod) * residualStride;
                std::vector<float> measured = targets.during(episode);
                if (movesDuring(episode, drive.wiring().speed) &&
                    std::any_of(measured.begin(), measured.end(), [](float value) { return !std::isnan(value); })) {
                    windows.episodes.push_back(std::move(episode));
                    windows.measured.push_back(std::move(measured));
                }
            }
        }
    }
    return windows;
}

WindowSet wholeRuns(std::span<const std::shared_ptr<const Drive>> drives, const Wiring& wiring, double window) {
    WindowSet runs{wiring, {drives.begin(), drives.end()}};
    for (const auto& drive : drives) {
        const Targets targets(*drive, wiring);
        for (Episode& episode : scheduleRuns(*drive, drive->extent(), window)) {
            runs.measured.push_back(targets.during(episode));
            runs.episodes.push_back(std::move(episode));
        }
    }
    return runs;
}

WindowSet splitWindows(const WindowSet& windows, double length) {
    WindowSet pieces{windows.wiring, windows.drives};
    for (std::size_t window = 0; window < windows.size(); ++window) {
        const Episode& whole = windows.episodes[window];
        const Drive& drive = *windows.drives[whole.log];
        const int times = whole.steps / residualStride;
        const int count = std::max(1, static_cast<int>(times * residualPeriod / length));
        for (int piece = 0; piece < count; ++piece) {
            const int first = times * piece / count;
            const int end = times * (piece + 1) / count;
            const double start = whole.start + first * residualPeriod;
            if (drive.firstStart(start) != start)
                continue;
            pieces.episodes.push_back(drive.episode({start, start}));
            pieces.episodes.back().steps = (end - first) * residualStride;
            std::vector<float>& measured = pieces.measured.emplace_back();
            for (auto channel = windows.measured[window].begin(); channel != windows.measured[window].end();
                 channel += times)
                measured.insert(measured.end(), channel + first, channel + end);
        }
    }
    return pieces;
}

std::pair<WindowSet, WindowSet> holdOutStretches(const WindowSet& windows) {
    const std::size_t inStretch = std::clamp<std::size_t>(windows.size() / 25, 1, 3);
    std::vector<std::size_t> fitted;
    std::vector<std::size_t> heldOut;
    const bool enough = windows.seconds() >= 60;
    for (std::size_t window = 0; window < windows.size(); ++window)
        (enough && window / inStretch % 5 == 2 ? heldOut : fitted).push_back(window);
    return {windows.subset(fitted), windows.subset(heldOut)};
}

std::pair<WindowSet, WindowSet> holdOutStretches(const WindowSet& windows,
                                                 std::span<const std::vector<Stretch>> stretches) {
    std::vector<std::size_t> fitted;
    std::vector<std::size_t> heldOut;
    for (std::size_t window = 0; window < windows.size(); ++window) {
        const Episode& episode = windows.episodes[window];
        const auto holds = [&](Stretch stretch) {
            return stretch.contains(std::midpoint(episode.start, episode.end()));
        };
        (episode.log < std::ssize(stretches) && std::ranges::any_of(stretches[episode.log], holds) ? heldOut : fitted)
            .push_back(window);
    }
    return {windows.subset(fitted), windows.subset(heldOut)};
}

std::vector<std::vector<Stretch>> stretchesOf(const WindowSet& windows) {
    std::vector<std::vector<Stretch>> byLog(windows.drives.size());
    for (const Episode& episode : windows.episodes) {
        std::vector<Stretch>& stretches = byLog[episode.log];
        if (!stretches.empty() && episode.start < stretches.back().end + 2 * residualPeriod)
            stretches.back().end = episode.end();
        else
            stretches.push_back({episode.start, episode.end()});
    }
    return byLog;
}

std::vector<int> assignFolds(const WindowSet& windows, int folds) {
    const double perFold = std::max(1.0, static_cast<double>(windows.size()) / folds);
    const bool byLog = std::ssize(windows.drives) <= folds;
    std::vector<int> foldOf;
    for (std::size_t first = 0, end = 0; first < windows.size(); first = end) {
        while (end < windows.size() && (!byLog || windows.episodes[end].log == windows.episodes[first].log))
            ++end;
        const int next = foldOf.empty() ? 0 : foldOf.back() + 1;
        const auto parts =
            static_cast<std::size_t>(std::max(1L, std::lround(static_cast<double>(end - first) / perFold)));
        for (std::size_t window = first; window < end; ++window)
            foldOf.push_back(next + static_cast<int>((window - first) * parts / (end - first)));
    }
    return foldOf;
}

} // namespace twintrack
