#pragma once

#include "engine/estimation/guide.h"

#include <map>

namespace twintrack {

/// A fit's cost around one point, fold by fold, from one Jacobian. Refitting without a fold or without a term is then a
/// linear solve.
class FoldModels {
public:
    /// At the space's present values, where the simulator gave these trajectories.
    FoldModels(ParameterSpace space, const WindowSet& windows, std::span<const Trajectory> trajectories,
               const Jacobians& jacobians);

    [[nodiscard]] const ParameterSpace& space() const { return space_; }
    [[nodiscard]] int count() const { return static_cast<int>(folds_.size()); }
    /// The covariance of the coordinates that Gauss-Newton gives, with all folds and the priors.
    [[nodiscard]] const Eigen::MatrixXd& covariance() const { return whole_.covariance; }
    /// Whether the fit presses this coordinate against a bound.
    [[nodiscard]] bool isAtBound(Eigen::Index coordinate) const;

    /// Coordinates that a refit must put at given offsets from the present point.
    using Pins = std::map<Eigen::Index, double>;

    /// The step to the best fit of all folds, or of all but one.
    [[nodiscard]] Eigen::VectorXd refit(const Pins& pins, std::optional<int> withoutFold = {}) const;
    /// The sum of each fold's cost under the fit of the others.
    [[nodiscard]] double crossValidatedCost(const Pins& pins) const;

private:
    struct Solved {
        Eigen::MatrixXd covariance;
        Eigen::VectorXd step;
    };

    ParameterSpace space_;
    std::vector<NormalEquations> folds_;
    Solved whole_;
    std::vector<Solved> without_;
    Pins atBounds_;
};

} // namespace twintrack
