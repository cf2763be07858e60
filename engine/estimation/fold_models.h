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
    /// The covariance of the coordinates that Gauss-Newton gives, with all folds and the priors.
    [[nodiscard]] const Eigen::MatrixXd& covariance() const { return whole_.covariance; }
    /// Whether the fit presses this coordinate against a bound.
    [[nodiscard]] bool isAtBound(Eigen::Index coordinate) const;

    /// Coordinates that a refit must put at given offsets from the present point.
    using Pins = std::map<Eigen::Index, double>;

    /// The step to the best fit of all the data.
    [[nodiscard]] Eigen::VectorXd refit(const Pins& pins) const { return refit(whole_, pins); }
    /// One column for each long stretch of driving: the step to the best fit without it.
    [[nodiscard]] Eigen::MatrixXd jackknifeSteps(const Pins& pins) const;
    /// The sum of each fold's cost under the fit of the others. These folds take short stretches in turn, so that a
    /// term that only one manoeuvre shows is both learned and tested.
    [[nodiscard]] double crossValidatedCost(const Pins& pins) const;

private:
    struct Solved {
        Eigen::MatrixXd covariance;
        Eigen::VectorXd step;
    };

    [[nodiscard]] Eigen::VectorXd refit(const Solved& free, const Pins& pins) const;

    ParameterSpace space_;
    std::vector<NormalEquations> stretches_; ///< short ones, dealt to the folds in turn
    double usualCost_ = 1e-9;
    Solved whole_;
    std::vector<Solved> withoutFold_;
    std::vector<Solved> withoutStretch_;
    Pins atBounds_;
};

} // namespace twintrack
