#include "engine/log/tyre/sweeps.h"

#include "engine/core/english.h"
#include "engine/core/statistics.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace twintrack {
namespace {

using RowSpan = std::span<const std::size_t>;

constexpr std::size_t fewestSweepRows = 8;
constexpr double leastAngleSwept = 2 * rigDegree;
constexpr double leastRatioSwept = 0.04;

class SweepCutter {
public:
    SweepCutter(const RigRows& rows, RowSpan usable) : points_(rows.points) {
        // The scatter of the load from row to row is its noise, unless the rows are in no order.
        std::vector<double> steps;
        for (std::size_t i = 1; i < usable.size(); ++i)
            steps.push_back(std::abs(points_[usable[i]].input.load - points_[usable[i - 1]].input.load));
        loadNoise_ = steps.empty() ? 0 : median(steps);
    }

    /// Takes the sweeps out of `rows`, and gives what is left.
    std::vector<std::size_t> takeFrom(RowSpan rows, std::vector<Sweep>& sweeps) const {
        std::vector<std::size_t> left;
        while (!rows.empty()) {
            const RowSpan byAngle = rows.first(heldLength(rows, &TyreInput::slipAngle));
            const RowSpan byRatio = rows.first(heldLength(rows, &TyreInput::slipRatio));
            const bool angleIsLonger = byAngle.size() > byRatio.size();
            const RowSpan longer = angleIsLonger ? byAngle : byRatio;
            const auto swept = angleIsLonger ? &TyreInput::slipAngle : &TyreInput::slipRatio;
            std::size_t taken = longer.size();
            if (sweepsThrough(longer, swept)) {
                sweeps.push_back(sweepOf(longer, swept));
            } else {
                taken = std::min(byAngle.size(), byRatio.size());
                left.insert(left.end(), rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(taken));
            }
            rows = rows.subspan(taken);
        }
        return left;
    }

    /// The same for rows that the file calls one sweep. They stay whole if they mostly are one.
    std::vector<std::size_t> takeNumbered(RowSpan rows, std::vector<Sweep>& sweeps) const {
        std::vector<Sweep> found;
        std::vector<std::size_t> left = takeFrom(rows, found);
        if (found.size() == 1 && left.size() * 10 < rows.size()) {
            sweeps.push_back(sweepOf(rows, found.front().swept));
            return {};
        }
        std::ranges::move(found, std::back_inserter(sweeps));
        return left;
    }

    [[nodiscard]] Sweep sweepOf(RowSpan rows, double TyreInput::* swept) const {
        Sweep sweep{.swept = swept, .rows = {rows.begin(), rows.end()}};
        for (const std::size_t row : rows)
            sweep.points.push_back(points_[row]);
        for (const auto input : tyreInputs)
            sweep.held.*input = meanOf(sweep.points, input);
        sweep.range = rangeOf(sweep.points);
        if (swept != nullptr) {
            TyreInput slipping = sweep.held;
            slipping.*swept = 1;
            sweep.regime = regimeOf(slipping);
        }
        for (RigPoint& point : sweep.points)
            point.regime = swept != nullptr ? sweep.regime : regimeOf(point.input);
        return sweep;
    }

private:
    /// How many rows, from the first, hold everything but `swept` near its mean so far.
    [[nodiscard]] std::size_t heldLength(RowSpan rows, double TyreInput::* swept) const {
        TyreInput mean = points_[rows.front()].input;
        const auto isHeld = [&](std::size_t row) {
            const TyreInput tolerance{std::clamp(5 * loadNoise_, 0.08 * mean.load, 0.25 * mean.load),
                                      negligibleSlipRatio, 0.8 * negligibleSlipAngle, 0.4 * rigDegree,
                                      0.05 * mean.pressure};
            return std::ranges::none_of(tyreInputs, [&](auto input) {
                return input != swept && std::abs(points_[row].input.*input - mean.*input) > tolerance.*input;
            });
        };
        std::size_t length = 1;
        for (std::size_t i = 1, held = 1; i < rows.size(); ++i) {
            if (isHeld(rows[i])) {
                length = i + 1;
                ++held;
                for (const auto input : tyreInputs)
                    mean.*input += (points_[rows[i]].input.*input - mean.*input) / static_cast<double>(held);
            } else if (i - length >= std::min<std::size_t>(held / 30, 20)) { // a long run outlasts a brief wobble
                break;
            }
        }
        return length;
    }

    [[nodiscard]] bool sweepsThrough(RowSpan rows, double TyreInput::* swept) const {
        if (rows.size() < fewestSweepRows)
            return false;
        const double least = swept == &TyreInput::slipAngle ? leastAngleSwept : leastRatioSwept;
        std::set<double> levels;
        for (const std::size_t row : rows)
            levels.insert(std::round(points_[row].input.*swept / (least / 8)));
        return levels.size() >= 6 && *levels.rbegin() - *levels.begin() >= 8;
    }

    const std::vector<RigPoint>& points_;
    double loadNoise_ = 0;
};

std::string whyNoSweep(const Sweep& all) {
    const double angle = all.range.highest.slipAngle - all.range.lowest.slipAngle;
    const double ratio = all.range.highest.slipRatio - all.range.lowest.slipRatio;
    if (angle < leastAngleSwept && ratio < leastRatioSwept)
        return english("the slip angle spans only {:.2g}° and the slip ratio {:.2g}, where a sweep needs {:.2g}° or "
                       "{:.2g}. Check their units",
                       angle / rigDegree, ratio, leastAngleSwept / rigDegree, leastRatioSwept);
    return english("nowhere does one slip run through its values for {} rows while the other slip, the load, the "
                   "camber and the pressure are held",
                   fewestSweepRows);
}

} // namespace

std::vector<Sweep> cutIntoSweeps(const RigRows& rows, std::span<const std::size_t> usable,
                                 std::vector<std::string>& notes) {
    const SweepCutter cutter(rows, usable);
    std::vector<Sweep> sweeps;
    std::vector<std::size_t> left;
    if (rows.sweepNumbers.empty()) {
        left = cutter.takeFrom(usable, sweeps);
    } else {
        std::map<double, std::vector<std::size_t>> numbered;
        for (const std::size_t row : usable)
            (std::isnan(rows.sweepNumbers[row]) ? left : numbered[rows.sweepNumbers[row]]).push_back(row);
        for (const auto& group : numbered)
            std::ranges::copy(cutter.takeNumbered(group.second, sweeps), std::back_inserter(left));
    }

    // A table's rows may come in any order, such as with the load changing fastest.
    for (const auto other : {&TyreInput::slipAngle, &TyreInput::slipRatio}) {
        if (rows.timeSeries || left.size() * 2 < usable.size() - left.size())
            break;
        std::ranges::stable_sort(left, {}, [&](std::size_t row) {
            const TyreInput& input = rows.points[row].input;
            return std::array{std::fmax(input.pressure, 0), input.camber, input.*other, input.load};
        });
        left = cutter.takeFrom(left, sweeps);
    }

    if (!left.empty()) {
        std::ranges::sort(left);
        Sweep others = cutter.sweepOf(left, nullptr);
        others.steady = sweeps.empty() || !rows.timeSeries;
        if (sweeps.empty())
            notes.push_back(
                english("No sweep was found: {}. The rows are used as scattered points.", whyNoSweep(others)));
        sweeps.push_back(std::move(others));
    }
    return sweeps;
}

std::string whatItIdentifies(const Sweep& sweep) {
    if (sweep.swept == nullptr)
        return sweep.steady ? say("whatever they vary") : say("little: the rig is changing its settings");
    const auto gripAt = [&](const RigPoint& point) { return std::abs(point.forces.*sweep.force()) / point.input.load; };
    const double reach = std::max(-(sweep.range.lowest.*sweep.swept), sweep.range.highest.*sweep.swept);
    std::vector<double> outer;
    std::vector<double> inner;
    for (const RigPoint& point : sweep.points)
        if (const double share = std::abs(point.input.*sweep.swept) / reach; share > 0.6)
            (share > 0.8 ? outer : inner).push_back(gripAt(point));
    if (std::isnan(mean(outer)))
        return say("nothing: its force was not measured");

    std::vector<std::string> words;
    if (sweep.regime == Regime::Combined) {
        words.push_back(say("combined slip"));
    } else {
        if (sweep.range.lowest.*sweep.swept < 0.02 && sweep.range.highest.*sweep.swept > -0.02)
            words.push_back(say("stiffness"));
        if (mean(outer) < 1.05 * mean(inner))
            words.push_back(say("peak"));
        if (std::min(-(sweep.range.lowest.*sweep.swept), sweep.range.highest.*sweep.swept) > reach / 4)
            words.push_back(say("asymmetry"));
    }
    if (std::abs(sweep.held.camber) > 0.5 * rigDegree)
        words.push_back(say("camber"));
    return words.empty() ? say("curvature") : fmt::format("{}", fmt::join(words, ", "));
}

} // namespace twintrack
