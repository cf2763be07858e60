#pragma once

#include "engine/estimation/term_selection.h"

/// How far a fit may be from the truth, when the model is not the vehicle.
///
/// Gauss-Newton's covariance knows only noise, and most of the error is the model's. So four parts are summed: that
/// covariance, taken with every term on, even those that were dropped; the jackknife over whole stretches of driving,
/// which sees how the estimate depends on the manoeuvre; the shift of the estimate when the dropped terms are let
/// in; and its shift without each term that was only narrowly kept.
namespace twintrack {

/// The jackknife's covariance at the 95% level, from a column for each fold: the step to the best fit without it.
Eigen::MatrixXd jackknifeSpread95(Eigen::MatrixXd steps);

class Uncertainty {
public:
    /// `models` have every term on, and `off` are those that the fit went without.
    Uncertainty(const FoldModels& models, const TermSet& off);

    /// Half the width of the 95% interval of a quantity with this gradient over the coordinates.
    [[nodiscard]] double halfWidth(const Eigen::VectorXd& gradient) const;

    struct Pair {
        Eigen::Index first;
        Eigen::Index second;
        double correlation;
    };
    /// Coordinates of the fit that the data fixes only together, the most alike first.
    [[nodiscard]] const std::vector<Pair>& inseparable() const { return inseparable_; }

private:
    Eigen::MatrixXd spread95_; ///< a covariance, scaled to the 95% level
    std::vector<Pair> inseparable_;
};

} // namespace twintrack
