#pragma once

#include "engine/formats/binary/records.h"

#include <array>

namespace twintrack {

// The conversions that versions 3 and 4 of MDF share.

/// (p0 x² + p1 x + p2) / (p3 x² + p4 x + p5)
Conversion rationalConversion(const std::array<double, 6>& p);

/// `pairs` are raw and physical values in turn. Between them it interpolates, or takes the nearer.
Conversion tableConversion(const std::vector<double>& pairs, bool interpolate);

/// A formula in X or X1. Throws InputError if it cannot be understood.
Conversion formulaConversion(const std::string& formula);

template <class Function>
Conversion conversionBy(Function function) {
    return [function = std::move(function)](std::span<double> values) {
        for (double& value : values)
            value = function(value);
    };
}

} // namespace twintrack
