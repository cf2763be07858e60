#include "engine/workflow/calibration/assessment.h"

namespace twintrack {
namespace {

/// A value is identified if its interval is within this share of it, or a small part of what was expected beforehand.
constexpr double identifiedShare = 0.15;

Status statusOf(bool narrow, ScaleDoubt scale) {
    return scale.assumed ? Status::Assumed : narrow ? Status::Identified : Status::Weak;
}

} // namespace

SheetParameter entryOf(const Parameter& parameter) {
    return {parameter.name,
            parameter.label,
            parameter.unit,
            parameter.definition,
            parameter.section,
            parameter.value,
            {},
            parameter.freedom == Freedom::Given ? Status::Given : Status::Assumed};
}

void assessByRatio(SheetParameter& entry, double logHalfWidth, ScaleDoubt scale) {
    const double factor = std::exp(std::hypot(logHalfWidth, scale.logHalfWidth));
    entry.interval95 = {std::min(entry.value / factor, entry.value * factor),
                        std::max(entry.value / factor, entry.value * factor)};
    entry.status = statusOf(factor < 1 + identifiedShare, scale);
}

void assessByDifference(SheetParameter& entry, double halfWidth, double priorSpread, ScaleDoubt scale) {
    halfWidth = std::hypot(halfWidth, scale.logHalfWidth * entry.value);
    entry.interval95 = {entry.value - halfWidth, entry.value + halfWidth};
    entry.status = statusOf(halfWidth < std::max(identifiedShare * std::abs(entry.value), 0.4 * priorSpread), scale);
}

void assessCoordinate(SheetParameter& entry, const FoldModels& models, const Uncertainty& uncertainty,
                      Eigen::Index coordinate, ScaleDoubt scale) {
    const Parameter& parameter = models.space().parameter(coordinate);
    const double inSpreads = uncertainty.halfWidth(Eigen::VectorXd::Unit(models.space().size(), coordinate));
    if (parameter.logarithmic)
        assessByRatio(entry, inSpreads * parameter.spread, scale);
    else
        assessByDifference(entry, inSpreads * parameter.spread, parameter.spread, scale);
    if (scale.logHalfWidth == 0)
        entry.interval95 = {std::max((*entry.interval95)[0], parameter.lower),
                            std::min((*entry.interval95)[1], parameter.upper)};
    if (entry.status == Status::Assumed)
        return;
    // A narrow interval that the prior gave, and not the logs, is no finding.
    if (inSpreads > 1.5)
        entry.status = Status::Weak;
    if (models.isAtBound(coordinate))
        entry.status = Status::AtBound;
}

std::vector<InseparablePair> inseparableIn(const ParameterSpace& space, const Uncertainty& uncertainty) {
    std::vector<InseparablePair> pairs;
    for (const Uncertainty::Pair& pair : uncertainty.inseparable())
        pairs.push_back({space.parameter(pair.first).name, space.parameter(pair.second).name, pair.correlation});
    return pairs;
}

} // namespace twintrack
