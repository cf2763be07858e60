#include "engine/log/detectors.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"
#include "engine/log/despike.h"
#include "engine/log/filters.h"
#include "engine/log/time_base.h"
#include "engine/log/units.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

/// The earlier findings of one channel, for asking quickly whether a stretch touches one.
class Explained {
public:
    Explained(const std::vector<Finding>& findings, std::initializer_list<FindingKind> kinds) {
        for (const Finding& finding : findings)
            if (std::find(kinds.begin(), kinds.end(), finding.kind) != kinds.end())
                stretches_.push_back(finding.stretch);
        std::sort(stretches_.begin(), stretches_.end(),
                  [](const Stretch& a, const Stretch& b) { return a.start < b.start; });
        for (std::size_t i = 1; i < stretches_.size(); ++i)
            stretches_[i].end = std::max(stretches_[i].end, stretches_[i - 1].end);
    }

    [[nodiscard]] bool touches(Stretch stretch) const {
        const auto next = std::partition_point(stretches_.begin(), stretches_.end(),
                                               [&](const Stretch& other) { return other.end < stretch.start; });
        return next != stretches_.end() && next->start <= stretch.end;
    }

private:
    std::vector<Stretch> stretches_;
};

/// Samples `first` to `last` with one value.
struct Hold {
    std::size_t first;
    std::size_t last;
    double value;
};

std::vector<Hold> holdsOf(const Channel& channel) {
    std::vector<Hold> holds;
    for (std::size_t i = 0; i < channel.values.size(); ++i)
        if (!holds.empty() && channel.values[i] == holds.back().value)
            holds.back().last = i;
        else if (!std::isnan(channel.values[i]))
            holds.push_back({i, i, channel.values[i]});
    return holds;
}

/// How a channel behaves in the holds just before and after one.
struct Surroundings {
    double holdLength = 0; ///< samples; the long side of usual
    double repeats = 0;    ///< the share of samples that repeat the one before
    double move = 0;       ///< between holds; the large side of usual
    double reversals = 0;  ///< the share of moves that turn back: 2/3 in noise, near 0 in a smooth signal
};

Surroundings surroundingsOf(const std::vector<Hold>& holds, std::size_t index) {
    constexpr std::size_t reach = 15;
    std::vector<double> lengths;
    std::vector<double> moves;
    std::vector<double> reversals;
    const auto outside = [&](std::size_t k, std::size_t span) { return k < index || k - span > index; };
    const std::size_t first = index > reach ? index - reach : 0;
    for (std::size_t k = first; k < std::min(holds.size(), index + reach + 1); ++k) {
        if (outside(k, 0))
            lengths.push_back(static_cast<double>(holds[k].last - holds[k].first + 1));
        if (k > first && outside(k, 1))
            moves.push_back(std::abs(holds[k].value - holds[k - 1].value));
        if (k > first + 1 && outside(k, 2))
            reversals.push_back((holds[k].value > holds[k - 1].value) != (holds[k - 1].value > holds[k - 2].value));
    }
    return {quantile(lengths, 0.85), 1 - 1 / mean(lengths), quantile(moves, 0.8), mean(reversals)};
}

class FrozenValueJudge {
public:
    explicit FrozenValueJudge(const Channel& channel)
        : channel_(channel), holds_(holdsOf(channel)), interval_(typicalInterval(channel.time)) {
        for (std::size_t k = 0; k < holds_.size(); ++k) {
            lowest_ = std::min(lowest_, holds_[k].value);
            highest_ = std::max(highest_, holds_[k].value);
            if (k > 0)
                resolution_ = std::min(resolution_, std::abs(holds_[k].value - holds_[k - 1].value));
            if (k > 1 && (holds_[k].value > holds_[k - 1].value) != (holds_[k - 1].value > holds_[k - 2].value))
                reversals_ += 1 / static_cast<double>(holds_.size());
            repeats_ += (holds_[k].last > holds_[k].first ? 1.0 : 0.0) / static_cast<double>(holds_.size());
        }
    }

    [[nodiscard]] const std::vector<Hold>& holds() const { return holds_; }

    [[nodiscard]] std::optional<FindingKind> judge(std::size_t index) const {
        const Hold& hold = holds_[index];
        const auto length = static_cast<double>(hold.last - hold.first + 1);
        const bool extreme = hold.value == lowest_ || hold.value == highest_;
        const bool lasting = length >= 5 && length * interval_ >= 0.1;
        if (length < 2 || holds_.size() < 20 || !(lasting || extreme || hold.value == 0))
            return std::nullopt;
        const Surroundings around = surroundingsOf(holds_, index);
        const double before = index > 0 ? holds_[index - 1].value - hold.value : notANumber;
        const double after = index + 1 < holds_.size() ? holds_[index + 1].value - hold.value : notANumber;
        const double leap = std::max({5 * around.move, 4 * resolution_, 0.005 * (highest_ - lowest_)});
        const bool leapsIn = std::abs(before) > leap;
        const bool leapsOut = std::abs(after) > leap;
        // Noise hides on a steep slope, but then shows elsewhere in the channel.
        const bool noisy =
            (around.reversals > 0.3 || (reversals_ > 0.12 && around.repeats < 0.1)) && around.repeats < 0.4;
        // Noise that repeats a value with chance p holds it for n samples with chance pⁿ⁻¹.
        const bool beyondChance = noisy && std::pow(std::max({around.repeats, repeats_, 0.003}), length - 1) < 1e-9;
        const bool unusuallyLong = lasting && length > 4.5 * around.holdLength;

        // A driver lets go of a pedal and presses it again, but not within one sample, nor to just where it was.
        if (isPedal(*channel_.role) && (extreme || hold.value == 0))
            return leapsIn && leapsOut && noisy && interval_ < 0.05 && std::abs(after - before) < 0.3 * std::abs(before)
                       ? std::optional(FindingKind::Dropout)
                       : std::nullopt;
        // A steering command steps between held values; a vehicle's motion never does.
        const bool alive = around.holdLength < length || infoOf(*channel_.role).kind == RoleKind::Motion;
        if ((hold.value == 0 || extreme) && alive && leapsIn && (leapsOut || beyondChance))
            return FindingKind::Dropout;
        // A driver may well hold a control still and then move it fast.
        const bool catchesUp = leapsOut && (noisy || infoOf(*channel_.role).kind != RoleKind::DriverInput);
        if (!unusuallyLong || !(catchesUp || (beyondChance && !extreme && index > 0)))
            return std::nullopt;
        return hold.value == 0 || (leapsIn && leapsOut) ? FindingKind::Dropout : FindingKind::Stuck;
    }

private:
    const Channel& channel_;
    std::vector<Hold> holds_;
    double interval_;
    double repeats_ = 0;   ///< the share of values that come twice or more in a row
    double reversals_ = 0; ///< as in Surroundings, over the whole channel
    double lowest_ = infinity;
    double highest_ = -infinity;
    double resolution_ = infinity;
};

struct Leap {
    Stretch stretch;
    double metres;
};

/// Steps of a position that its speed before and after does not explain. A receiver's held fixes count once.
std::vector<Leap> leapsOf(const Channel& channel, double metresPerUnit) {
    constexpr std::size_t reach = 8;
    const std::vector<Hold> fixes = holdsOf(channel);
    const auto span = [&](std::size_t k) { return channel.time[fixes[k].first] - channel.time[fixes[k - 1].first]; };
    const auto move = [&](std::size_t k) { return metresPerUnit * (fixes[k].value - fixes[k - 1].value); };
    const auto [low, high] =
        std::minmax_element(fixes.begin(), fixes.end(), [](const Hold& a, const Hold& b) { return a.value < b.value; });
    const double least = fixes.empty() ? 0 : std::clamp(0.02 * metresPerUnit * (high->value - low->value), 0.03, 0.3);

    std::vector<Leap> leaps;
    for (std::size_t k = 2; k + 1 < fixes.size(); ++k) {
        if (std::abs(move(k) - move(k - 1) * span(k) / span(k - 1)) < least / 2)
            continue;
        const std::size_t first = k > reach ? k - reach : 1;
        const std::size_t end = std::min(fixes.size(), k + reach + 1);
        std::vector<double> numbers;
        for (std::size_t j = first; j < end; ++j)
            numbers.push_back(move(j) / span(j));
        const double speed = median(numbers);
        for (std::size_t j = first; j < end; ++j)
            numbers[j - first] = std::abs(move(j) - speed * span(j));
        const double excess = move(k) - speed * span(k);
        // A late stamp or a skipped fix moves a position by up to one more step.
        if (std::abs(excess) > std::max({least, 6 * quantile(numbers, 0.75), 1.5 * std::abs(speed * span(k))}))
            leaps.push_back({{channel.time[fixes[k].first - 1], channel.time[fixes[k].first]}, excess});
    }
    return leaps;
}

} // namespace

void detectMissing(const Channel& channel, std::vector<Finding>& findings) {
    const Samples& values = channel.values;
    for (std::size_t first = 0, last = 0; first < values.size(); first = ++last) {
        if (!std::isnan(values[first]))
            continue;
        while (last + 1 < values.size() && std::isnan(values[last + 1]))
            ++last;
        findings.push_back({FindingKind::Missing, channel.role, {channel.time[first], channel.time[last]}});
    }
}

void detectGaps(const Channel& channel, std::vector<Finding>& findings) {
    const double longest = gapThreshold(channel);
    for (std::size_t i = 1; i < channel.time.size(); ++i)
        if (channel.time[i] - channel.time[i - 1] > longest)
            findings.push_back({FindingKind::Gap, channel.role, {channel.time[i - 1], channel.time[i]}});
}

void detectFrozenValues(const Channel& channel, std::vector<Finding>& findings) {
    if (leapsByNature(channel.role))
        return;
    const Explained resting(findings, {FindingKind::Standstill});
    const FrozenValueJudge judge(channel);
    for (std::size_t k = 0; k < judge.holds().size(); ++k)
        if (const std::optional<FindingKind> kind = judge.judge(k)) {
            const Stretch stretch{channel.time[judge.holds()[k].first], channel.time[judge.holds()[k].last]};
            if (!resting.touches(stretch))
                findings.push_back({*kind, channel.role, stretch});
        }
}

void detectSpikes(const Channel& channel, std::vector<Finding>& findings) {
    const Explained explained(findings, {FindingKind::Dropout, FindingKind::Stuck});
    const std::vector<std::size_t> spikes = findSpikes(channel);
    for (std::size_t first = 0, last = 0; first < spikes.size(); first = ++last) {
        while (last + 1 < spikes.size() && spikes[last + 1] == spikes[last] + 1)
            ++last;
        const Stretch stretch{channel.time[spikes[first]], channel.time[spikes[last]]};
        if (!explained.touches(stretch))
            findings.push_back({FindingKind::Spike, channel.role, stretch});
    }
}

void detectJumps(const Channel& channel, std::vector<Finding>& findings) {
    constexpr double earthRadius = 6.371e6;
    constexpr double longestExcursion = 10; // s
    const bool onGlobe = channel.role == Role::Latitude || channel.role == Role::Longitude;
    if (!onGlobe && channel.role != Role::X && channel.role != Role::Y)
        return;
    const Explained explained(findings, {FindingKind::Dropout, FindingKind::Stuck, FindingKind::Spike, FindingKind::Gap,
                                         FindingKind::Missing});
    std::vector<Leap> leaps = leapsOf(channel, onGlobe ? earthRadius : 1);
    std::erase_if(leaps, [&](const Leap& leap) { return explained.touches(leap.stretch); });
    for (std::size_t k = 0; k < leaps.size(); ++k) {
        Stretch stretch = leaps[k].stretch;
        // A fix that leaps away and soon leaps back was wrong all the while.
        if (k + 1 < leaps.size() && leaps[k + 1].stretch.end - stretch.start < longestExcursion &&
            std::abs(leaps[k].metres + leaps[k + 1].metres) < 0.3 * std::abs(leaps[k].metres))
            stretch.end = leaps[++k].stretch.end;
        findings.push_back({FindingKind::Jump, channel.role, stretch});
    }
}

} // namespace twintrack
