#pragma once

#include <span>
#include <vector>

namespace twintrack {

// Each of these ignores NaN, and gives NaN where nothing is left.

double mean(std::span<const double> values);
double rootMeanSquare(std::span<const double> values);
double standardDeviation(std::span<const double> values);
/// The value below which `share` (0 to 1) of the values lie, interpolated between neighbours.
double quantile(std::vector<double> values, double share);
double median(std::vector<double> values);

} // namespace twintrack
