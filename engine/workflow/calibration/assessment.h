#pragma once

#include "engine/estimation/uncertainty.h"
#include "engine/sheets/sheet.h"

/// From a fit's uncertainty to the intervals and statuses on a sheet.
namespace twintrack {

/// Without an interval: given, or else assumed.
SheetParameter entryOf(const Parameter& parameter);

/// How little is known of a scale that multiplies a value, such as an unweighed mass.
struct ScaleDoubt {
    double logHalfWidth = 0;
    bool assumed = false;
};

void assessByRatio(SheetParameter& entry, double logHalfWidth, ScaleDoubt scale = {});
void assessByDifference(SheetParameter& entry, double halfWidth, double priorSpread, ScaleDoubt scale = {});
void assessCoordinate(SheetParameter& entry, const FoldModels& models, const Uncertainty& uncertainty,
                      Eigen::Index coordinate, ScaleDoubt scale = {});

std::vector<InseparablePair> inseparableIn(const ParameterSpace& space, const Uncertainty& uncertainty);

} // namespace twintrack
