#include "engine/evaluation/tyre/tyre_curves.h"

#include "engine/core/statistics.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace twintrack {

std::vector<RigPoint> traceSweep(const TyreModel& model, const Sweep& sweep) {
    constexpr int steps = 200;
    std::vector<RigPoint> trace;
    TyreInput input = sweep.held;
    for (int step = 0; step <= steps; ++step) {
        input.*sweep.swept =
            std::lerp(sweep.range.lowest.*sweep.swept, sweep.range.highest.*sweep.swept, 1.0 * step / steps);
        trace.push_back({input, forcesOf(model, input), sweep.regime});
    }
    return trace;
}

std::vector<Sweep> plannedSweeps(const TyreModel& model) {
    const auto* magic = std::get_if<MagicTyre>(&model);
    const double load = magic != nullptr ? magic->nominalLoad * magic->coefficients["LFZO"]
                                         : (validRange(model).lowest.load + validRange(model).highest.load) / 2;
    const TyreRange range{{0, -0.5, -15 * rigDegree}, {0, 0.5, 15 * rigDegree}};
    std::vector<Sweep> sweeps;
    for (const double share : {0.5, 1.0, 1.5}) {
        sweeps.push_back({&TyreInput::slipAngle, Regime::SlipAngle, {share * load}, range});
        sweeps.push_back({&TyreInput::slipRatio, Regime::SlipRatio, {share * load}, range});
    }
    for (const double angle : {-8, -4, -2, 2, 4, 8})
        sweeps.push_back({&TyreInput::slipRatio, Regime::Combined, {load, 0, angle * rigDegree}, range});
    return sweeps;
}

std::vector<double> heldLevels(std::span<const Sweep* const> sweeps, double TyreInput::* input) {
    std::vector<double> values;
    for (const Sweep* sweep : sweeps)
        if (!std::isnan(sweep->held.*input))
            values.push_back(sweep->held.*input);
    std::ranges::sort(values);
    std::vector<double> levels;
    for (auto first = values.begin(); first != values.end();) {
        const double width = input == &TyreInput::camber ? 0.4 * rigDegree : 0.07 * std::abs(*first);
        const auto last = std::upper_bound(first, values.end(), *first + width);
        levels.push_back(mean({first, last}));
        first = last;
    }
    return levels;
}

std::size_t nearestLevel(std::span<const double> levels, double value) {
    return std::ranges::min_element(levels, {}, [&](double level) { return std::abs(level - value); }) - levels.begin();
}

GripFigures gripOf(std::span<const RigPoint> points, const Sweep& sweep) {
    std::vector<double> grips;
    for (const RigPoint& point : points)
        grips.push_back(std::abs(point.forces.*sweep.force()) / point.input.load);
    // The greatest single value would be noise, so the peak is the greatest mean over a thirtieth of the sweep.
    std::map<double, std::vector<double>> parts;
    const double width = (sweep.range.highest.*sweep.swept - sweep.range.lowest.*sweep.swept) / 30;
    for (std::size_t i = 0; i < points.size(); ++i)
        parts[std::round((points[i].input.*sweep.swept - sweep.range.lowest.*sweep.swept) / width)].push_back(grips[i]);
    GripFigures grip;
    for (const auto& part : parts)
        grip.friction = std::fmax(grip.friction, mean(part.second));

    std::vector<double> slips;
    std::vector<double> forces;
    for (std::size_t i = 0; i < points.size(); ++i)
        if (grips[i] < 0.4 * grip.friction && std::abs(points[i].input.*sweep.swept) < 0.15) {
            slips.push_back(points[i].input.*sweep.swept);
            forces.push_back(points[i].forces.*sweep.force());
        }
    const double meanSlip = mean(slips);
    double covariance = 0;
    double variance = 0;
    for (std::size_t i = 0; i < slips.size(); ++i) {
        covariance += (slips[i] - meanSlip) * forces[i];
        variance += (slips[i] - meanSlip) * (slips[i] - meanSlip);
    }
    if (slips.size() >= 3 && variance > 0)
        grip.stiffness = std::abs(covariance / variance);
    return grip;
}

} // namespace twintrack
