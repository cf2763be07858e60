#pragma once

#include "engine/core/job.h"
#include "engine/evaluation/windows.h"
#include "engine/vehicle/parameter.h"

namespace twintrack {

/// Fits the free parameters of a car to the windows by Levenberg-Marquardt, from their present values, on the
/// single-track model's exact derivatives. It ends when an iteration gains less than `enough` of the cost.
std::vector<double> fitSingleTrack(const ParameterTable& table, const WindowSet& windows, int maxIterations,
                                   double enough, const Job& job);

} // namespace twintrack
