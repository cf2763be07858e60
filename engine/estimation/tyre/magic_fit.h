#pragma once

#include "engine/estimation/tyre/magic_problem.h"

namespace twintrack {

enum class MagicTerms : std::uint8_t { Truncated36, Full };

struct MagicFit {
    MagicTyre tyre;
    Certainties certainties;
};

/// Fits the Magic Formula from the data alone: pure slip first, then combined slip, then all together, each from
/// several starts. Coefficients of what the points do not vary keep typical values. The full formula is MF 5.2, or
/// MF 6.1 where pressure varies or its camber terms fit clearly better.
MagicFit fitMagicFormula(std::span<const RigPoint> points, MagicTerms terms, const Job& job = {});

} // namespace twintrack
