#include "engine/log/tyre/rig_point.h"

#include "engine/core/statistics.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

constexpr int fewestPoints = 5;

bool hasCombinedSlip(std::span<const RigPoint> points) {
    return std::ranges::count(points, Regime::Combined, &RigPoint::regime) >= fewestPoints;
}

std::vector<double> inputValues(std::span<const RigPoint> points, double TyreInput::* input) {
    std::vector<double> values;
    values.reserve(points.size());
    for (const RigPoint& point : points)
        values.push_back(point.input.*input);
    return values;
}

/// The width of the values, without the few at either end that noise put there.
double inputSpan(std::span<const RigPoint> points, double TyreInput::* input) {
    const std::vector<double> values = inputValues(points, input);
    return quantile(values, 0.98) - quantile(values, 0.02);
}

} // namespace

Regime regimeOf(const TyreInput& input) {
    if (std::abs(input.slipRatio) <= negligibleSlipRatio)
        return Regime::SlipAngle;
    return std::abs(input.slipAngle) <= negligibleSlipAngle ? Regime::SlipRatio : Regime::Combined;
}

bool TyreRange::contains(const TyreInput& input) const {
    const TyreInput margin{0.02 * input.load, negligibleSlipRatio / 2, negligibleSlipAngle / 2, negligibleSlipAngle / 2,
                           0.02 * input.pressure};
    if (!combined && std::abs(input.slipRatio) > 1.5 * negligibleSlipRatio &&
        std::abs(input.slipAngle) > 1.5 * negligibleSlipAngle)
        return false;
    return std::ranges::none_of(tyreInputs, [&](auto member) {
        return input.*member < lowest.*member - margin.*member || input.*member > highest.*member + margin.*member;
    });
}

TyreRange rangeOf(std::span<const RigPoint> points) {
    TyreRange range{.combined = hasCombinedSlip(points)};
    for (const auto member : tyreInputs) {
        double lowest = notANumber;
        double highest = notANumber;
        for (const RigPoint& point : points) {
            lowest = std::fmin(lowest, point.input.*member);
            highest = std::fmax(highest, point.input.*member);
        }
        if (!std::isnan(lowest)) {
            range.lowest.*member = lowest;
            range.highest.*member = highest;
        }
    }
    return range;
}

RigCoverage coverageOf(std::span<const RigPoint> points) {

    // A force that is NaN or exactly 0 under its own slip was not measured.
    std::vector<RigPoint> withFx;
    std::vector<RigPoint> withFy;

    for (const RigPoint& point : points) {
        if (std::abs(point.input.slipRatio) > negligibleSlipRatio && std::abs(point.forces.fx) > 0)
            withFx.push_back(point);
        if (std::abs(point.input.slipAngle) > negligibleSlipAngle && std::abs(point.forces.fy) > 0)
            withFy.push_back(point);
    }
    return {.slipRatio =
                withFx.size() >= fewestPoints && inputSpan(withFx, &TyreInput::slipRatio) > 2 * negligibleSlipRatio,
            .slipAngle =
                withFy.size() >= fewestPoints && inputSpan(withFy, &TyreInput::slipAngle) > negligibleSlipAngle,
            .combined = hasCombinedSlip(points),
            .load = inputSpan(points, &TyreInput::load) > 0.2 * meanOf(points, &TyreInput::load),
            .camber = inputSpan(points, &TyreInput::camber) > 0.75 * rigDegree,
            .pressure = inputSpan(points, &TyreInput::pressure) > 0.1 * meanOf(points, &TyreInput::pressure)};
}

double meanOf(std::span<const RigPoint> points, double TyreInput::* input) {
    return mean(inputValues(points, input));
}

std::vector<RigPoint> thinned(std::span<const RigPoint> points, std::size_t count) {
    count = std::min(count, points.size());
    std::vector<RigPoint> kept;
    kept.reserve(count);
    for (std::size_t i = 0; i < count; ++i)
        kept.push_back(points[i * points.size() / count]);
    return kept;
}

} // namespace twintrack
