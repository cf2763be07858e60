#pragma once

#include "engine/core/job.h"
#include "engine/vehicle/tyre/magic_tyre.h"

#include <optional>

namespace twintrack {

/// How well rig data tells one fitted coefficient.
struct CoefficientCertainty {
    double standardError = 0;
    bool weak = false; ///< its prior tells about as much as the data does
    bool atBound = false;
};

/// For each row of the coefficient table; empty where it was not fitted.
using Certainties = Coefficients<std::optional<CoefficientCertainty>>;

/// The least-squares problem of one force, Fx or Fy, which share no coefficient.
///
/// Each coefficient has a wide prior around a typical tyre, weighed against the error that is left. So a coefficient
/// that the data cannot tell stays typical, and exact data is fitted exactly.
struct MagicProblem {
    double TyreForces::* force;
    std::vector<RigPoint> points;  ///< all with that force
    std::vector<std::size_t> free; ///< rows of the coefficient table

    [[nodiscard]] double rmse(const MagicTyre& tyre) const;
    /// Moves the free coefficients by bounded Levenberg-Marquardt.
    [[nodiscard]] MagicTyre solve(MagicTyre start, int iterations, const Job& job) const;
    /// Fills in the free coefficients' entries.
    void assess(const MagicTyre& tyre, Certainties& certainties) const;
};

} // namespace twintrack
