#include "engine/core/statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace twintrack {
namespace {

template <class Function>
double meanOf(std::span<const double> values, Function function) {
    double sum = 0;
    double count = 0;
    for (const double value : values)
        if (!std::isnan(value)) {
            sum += function(value);
            ++count;
        }
    return count > 0 ? sum / count : std::numeric_limits<double>::quiet_NaN();
}

} // namespace

double mean(std::span<const double> values) {
    return meanOf(values, [](double value) { return value; });
}

double rootMeanSquare(std::span<const double> values) {
    return std::sqrt(meanOf(values, [](double value) { return value * value; }));
}

double standardDeviation(std::span<const double> values) {
    const double centre = mean(values);
    return std::sqrt(meanOf(values, [centre](double value) { return (value - centre) * (value - centre); }));
}

double quantile(std::vector<double> values, double share) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty())
        return std::numeric_limits<double>::quiet_NaN();
    const double rank = share * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(rank);
    std::nth_element(values.begin(), below, values.end());
    const double above = below + 1 == values.end() ? *below : *std::min_element(below + 1, values.end());
    return std::lerp(*below, above, rank - std::floor(rank));
}

double median(std::vector<double> values) {
    return quantile(std::move(values), 0.5);
}

} // namespace twintrack
