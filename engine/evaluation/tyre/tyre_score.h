#pragma once

#include "engine/vehicle/tyre/tyre_model.h"

#include <optional>

namespace twintrack {

/// The rig points behind a score.
enum class TyreShare : std::uint8_t {
    Training,
    Validation, ///< stops the network's training and picks among its starts
    Test,
    HeldOutSweeps, ///< each sweep, predicted by a separate fit that saw none of it
    All,           ///< every point in use, whether or not the tyre was fitted to it
};

template <>
struct Names<TyreShare> {
    static constexpr std::array names{"training", "validation", "test", "held_out_sweeps", "all"};
};

struct TyreScore {
    TyreShare share = TyreShare::All;
    std::optional<Regime> regime; ///< empty: all of them
    TyreForces rmse;              ///< N; NaN for a force that is not both measured and modelled
    std::size_t points = 0;
};

/// The points, with the model's force less the measured one in place of their forces.
std::vector<RigPoint> residualsOf(const TyreModel& model, std::span<const RigPoint> points);

/// A score for each regime that has residuals, then one for all.
std::vector<TyreScore> scoreResiduals(std::span<const RigPoint> residuals, TyreShare share);

} // namespace twintrack
