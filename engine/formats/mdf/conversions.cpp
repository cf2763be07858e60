#include "engine/formats/mdf/conversions.h"

#include "engine/core/constants.h"
#include "engine/core/error.h"

#include <muParser.h>

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

void applyFormula(const std::string& formula, std::span<double> values) {
    try {
        double raw = 0;
        mu::Parser parser;
        for (const char* name : {"X", "X1", "x", "x1"})
            parser.DefineVar(name, &raw);
        parser.DefineFun("pow", +[](double base, double exponent) { return std::pow(base, exponent); });
        parser.SetExpr(formula);
        for (double& value : values) {
            raw = value;
            value = parser.Eval();
        }
    } catch (const mu::Parser::exception_type&) {
        throw InputError("its formula \"{}\" cannot be understood", formula);
    }
}

} // namespace

Conversion rationalConversion(const std::array<double, 6>& p) {
    return conversionBy([p](double x) { return ((p[0] * x + p[1]) * x + p[2]) / ((p[3] * x + p[4]) * x + p[5]); });
}

Conversion tableConversion(const std::vector<double>& pairs, bool interpolate) {
    using Point = std::pair<double, double>;
    const auto points = std::make_shared<std::vector<Point>>(); // shared, as many channels may use one table
    for (std::size_t at = 0; at + 1 < pairs.size(); at += 2)
        if (!std::isnan(pairs[at]))
            points->emplace_back(pairs[at], pairs[at + 1]);
    std::ranges::stable_sort(*points, {}, &Point::first);
    return conversionBy([points, interpolate](double x) {
        if (points->empty() || std::isnan(x))
            return notANumber;
        const auto above = std::ranges::upper_bound(*points, x, {}, &Point::first);
        if (above == points->begin() || above == points->end())
            return (above == points->end() ? points->back() : points->front()).second;
        const Point& below = *std::prev(above);
        const double share = (x - below.first) / (above->first - below.first);
        return interpolate ? std::lerp(below.second, above->second, share) : share > 0.5 ? above->second : below.second;
    });
}

Conversion formulaConversion(const std::string& formula) {
    std::array<double, 1> trial{};
    applyFormula(formula, trial);
    return [formula](std::span<double> values) { applyFormula(formula, values); };
}

} // namespace twintrack
