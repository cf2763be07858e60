#include "engine/evaluation/tyre/tyre_score.h"

#include "engine/core/statistics.h"

namespace twintrack {

std::vector<RigPoint> residualsOf(const TyreModel& model, std::span<const RigPoint> points) {
    std::vector<RigPoint> residuals(points.begin(), points.end());
    for (RigPoint& point : residuals) {
        const TyreForces modelled = forcesOf(model, point.input);
        point.forces = {modelled.fx - point.forces.fx, modelled.fy - point.forces.fy};
    }
    return residuals;
}

std::vector<TyreScore> scoreResiduals(std::span<const RigPoint> residuals, TyreShare share) {
    std::vector<TyreScore> scores;
    for (const std::optional<Regime> regime :
         std::array<std::optional<Regime>, 4>{Regime::SlipAngle, Regime::SlipRatio, Regime::Combined, std::nullopt}) {
        std::vector<double> fx;
        std::vector<double> fy;
        for (const RigPoint& point : residuals)
            if (!regime || point.regime == *regime) {
                fx.push_back(point.forces.fx);
                fy.push_back(point.forces.fy);
            }
        if (!fx.empty())
            scores.push_back({share, regime, {rootMeanSquare(fx), rootMeanSquare(fy)}, fx.size()});
    }
    return scores;
}

} // namespace twintrack
