#include "engine/log/time_base.h"

#include "engine/core/english.h"
#include "engine/core/statistics.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

struct Stamp {
    double time;
    std::size_t row;
};
using Stamps = std::vector<Stamp>;
using RepairNotes = std::vector<std::string>;

/// A stamp this many intervals away from its neighbours is no longer jitter.
constexpr double farIntervals = 10;

double intervalOfStamps(const Stamps& stamps) {
    std::vector<double> times(stamps.size());
    std::transform(stamps.begin(), stamps.end(), times.begin(), [](const Stamp& stamp) { return stamp.time; });
    return typicalInterval(times);
}

void putOldestFirst(Stamps& stamps, RepairNotes& notes) {
    std::ptrdiff_t balance = 0;
    for (std::size_t i = 1; i < stamps.size(); ++i)
        balance += (stamps[i].time > stamps[i - 1].time) - (stamps[i].time < stamps[i - 1].time);
    if (balance < 0) {
        std::ranges::reverse(stamps);
        notes.push_back(english("The rows run from the newest to the oldest, and were turned round."));
    }
}

void dropStrayStamps(Stamps& stamps, double interval, RepairNotes& notes) {
    const double far = farIntervals * interval;
    Stamps kept;
    std::optional<std::size_t> firstRow;
    for (std::size_t i = 0; i < stamps.size(); ++i) {
        if (i > 0 && i + 1 < stamps.size() && std::abs(stamps[i + 1].time - stamps[i - 1].time) < far / 2 &&
            std::abs(stamps[i].time - stamps[i - 1].time) > far)
            firstRow = firstRow.value_or(stamps[i].row);
        else
            kept.push_back(stamps[i]);
    }
    if (firstRow)
        notes.push_back(english("Rows left out because their time is far from both neighbours': {} (the first is "
                                "data row {}).",
                                stamps.size() - kept.size(), *firstRow + 1));
    stamps = std::move(kept);
}

void joinRestarts(Stamps& stamps, double interval, RepairNotes& notes) {
    double added = 0;
    double origin = stamps.empty() ? 0 : stamps.front().time;
    std::vector<double> moments;
    for (std::size_t i = 1; i < stamps.size(); ++i) {
        const double before = stamps[i - 1].time;
        const double own = stamps[i].time;
        const double back = before - own - added;
        if (back <= farIntervals * interval && (own != origin || back < 2.5 * interval)) {
            stamps[i].time += added;
            continue;
        }
        // A lap timer closes each lap with a row off the beat, and opens the next at that same moment.
        const bool closedLap = own == 0 && i > 1 && before - stamps[i - 2].time < 0.99 * interval;
        stamps[i].time = before + (closedLap ? 0 : interval);
        added = stamps[i].time - own;
        origin = own;
        moments.push_back(before);
    }
    if (!moments.empty())
        notes.push_back(english("Restarts of the clock: {} (the first at {:.3f} s). Time was continued across "
                                "them; mask the joins if the parts are separate runs.",
                                moments.size(), moments.front()));
}

void sortStamps(Stamps& stamps, RepairNotes& notes) {
    const auto earlier = [](const Stamp& a, const Stamp& b) { return a.time < b.time; };
    const auto disorder = std::is_sorted_until(stamps.begin(), stamps.end(), earlier);
    if (disorder == stamps.end())
        return;
    notes.push_back(english("Rows out of order were sorted by time (the first is data row {}).", disorder->row + 1));
    std::stable_sort(stamps.begin(), stamps.end(), earlier);
}

/// Where most stamps repeat, the clock is coarser than the logger, and each row is a sample of its own.
void spreadCoarseStamps(Stamps& stamps, double tick, RepairNotes& notes) {
    std::size_t repeated = 0;
    for (std::size_t i = 1; i < stamps.size(); ++i)
        repeated += stamps[i].time == stamps[i - 1].time;
    if (repeated * 4 < stamps.size() || repeated < 10 || tick == 0)
        return;
    const double usualCount = static_cast<double>(stamps.size()) / static_cast<double>(stamps.size() - repeated);
    for (std::size_t first = 0, end = 0; first < stamps.size(); first = end) {
        while (end < stamps.size() && stamps[end].time == stamps[first].time)
            ++end;
        const auto count = static_cast<double>(end - first);
        const double step = end < stamps.size() ? std::min(tick, stamps[end].time - stamps[first].time) / count
                                                : tick / std::max(count, usualCount);
        for (std::size_t i = first + 1; i < end; ++i)
            stamps[i].time += step * static_cast<double>(i - first);
    }
    notes.push_back(english("The clock ticks only every {:.3g} s. Rows that share a stamp were spread evenly up to "
                            "the next.",
                            tick));
}

} // namespace

double typicalInterval(std::span<const double> time) {
    constexpr std::size_t enough = 4096;
    std::vector<double> intervals;
    const std::size_t stride = time.size() / enough | 1U;
    for (std::size_t i = 1; i < time.size(); i += stride) {
        while (i + 1 < time.size() && time[i] == time[i - 1])
            ++i;
        if (time[i] > time[i - 1])
            intervals.push_back(time[i] - time[i - 1]);
    }
    return intervals.empty() ? 0 : median(std::move(intervals));
}

Samples TimeBase::pick(const Samples& values) const {
    if (rows.empty() && values.size() == time.size())
        return values;
    std::vector<double> picked(rows.size());
    std::transform(rows.begin(), rows.end(), picked.begin(), [&](std::size_t row) { return values[row]; });
    for (const auto& [index, row] : repeats)
        if (std::isnan(picked[index]))
            picked[index] = values[row];
    return picked;
}

TimeBase makeTimeBase(const Samples& seconds) {
    const auto unsound = [](double a, double b) { return !(a < b && std::isfinite(b - a)); };
    if (seconds.size() > 1 && std::adjacent_find(seconds.begin(), seconds.end(), unsound) == seconds.end())
        return {seconds};

    TimeBase base;
    Stamps stamps;
    for (std::size_t row = 0; row < seconds.size(); ++row)
        if (std::isfinite(seconds[row]))
            stamps.push_back({seconds[row], row});
    if (stamps.size() < seconds.size())
        base.notes.push_back(english("Rows left out because they have no time: {}.", seconds.size() - stamps.size()));
    putOldestFirst(stamps, base.notes);
    const double interval = intervalOfStamps(stamps);
    dropStrayStamps(stamps, interval, base.notes);
    joinRestarts(stamps, interval, base.notes);
    sortStamps(stamps, base.notes);
    spreadCoarseStamps(stamps, interval, base.notes);

    std::vector<double> time;
    for (const Stamp& stamp : stamps)
        if (time.empty() || stamp.time > time.back()) {
            time.push_back(stamp.time);
            base.rows.push_back(stamp.row);
        } else {
            base.repeats.emplace_back(time.size() - 1, stamp.row);
        }
    if (!base.repeats.empty())
        base.notes.push_back(english("Rows that repeat a time stamp: {} (the first at {:.3f} s). The first value at "
                                     "each stamp is kept.",
                                     base.repeats.size(), time[base.repeats.front().first]));
    base.time = std::move(time);
    return base;
}

} // namespace twintrack
