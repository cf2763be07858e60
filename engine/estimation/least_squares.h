#pragma once

#include "engine/core/job.h"

#include <Eigen/Core>

/// Levenberg-Marquardt inside a box.
///
/// It minimises a cost ½|r(x)|², given as its Gauss-Newton model: the gradient Jᵀr and the matrix JᵀJ. Each step solves
/// (JᵀJ + λI) s = −Jᵀr, with variables pinned to the bounds that they would cross. The damping is the same in every
/// direction, so the variables should be scaled to be of about equal uncertainty.
namespace twintrack {

struct NormalEquations {
    double cost = 0;
    Eigen::VectorXd gradient;
    Eigen::MatrixXd hessian;

    NormalEquations() = default;
    explicit NormalEquations(Eigen::Index size);
    NormalEquations(const Eigen::MatrixXd& jacobian, const Eigen::VectorXd& residuals);

    NormalEquations& operator+=(const NormalEquations& other);
    NormalEquations& operator-=(const NormalEquations& other);
    /// The cost that the model predicts after `step`.
    [[nodiscard]] double costAfter(const Eigen::VectorXd& step) const;
};

struct LeastSquaresProblem {
    std::function<double(const Eigen::VectorXd&)> cost; ///< NaN where there is none
    std::function<NormalEquations(const Eigen::VectorXd&)> linearise;
    Eigen::VectorXd lower; ///< may be infinite
    Eigen::VectorXd upper;
    /// In place of `linearise`, where the gradient alone is much cheaper. The matrix then starts as the options'
    /// `curvature`, and follows by BFGS updates.
    std::function<Eigen::VectorXd(const Eigen::VectorXd&)> gradient;
};

struct LeastSquaresOptions {
    int maxIterations = 50;
    double relativeGain = 1e-4;   ///< two successive steps that gain less than this share of the cost end the fit
    double initialDamping = 1e-3; ///< as a share of the median of JᵀJ's diagonal
    /// Called after each accepted step; false ends the fit.
    std::function<bool(const Eigen::VectorXd&)> proceed;
    Eigen::MatrixXd curvature; ///< JᵀJ, roughly, for a problem that has only a gradient
};

enum class StopReason : std::uint8_t { Converged, NoFurtherGain, IterationLimit, Asked, NotFinite };

struct LeastSquaresSummary {
    Eigen::VectorXd solution;
    double cost = 0;
    int iterations = 0;
    StopReason reason = StopReason::IterationLimit;
    double damping = 0;        ///< the initialDamping with which to go on from here
    Eigen::MatrixXd curvature; ///< likewise
};

/// Throws std::invalid_argument for options or bounds that make no sense.
LeastSquaresSummary minimise(const LeastSquaresProblem& problem, const Eigen::VectorXd& start,
                             const LeastSquaresOptions& options = {}, const Job& job = {});

/// The damped step that stays within [lower, upper], which are relative to the present point.
Eigen::VectorXd boundedStep(const NormalEquations& model, double damping, const Eigen::VectorXd& lower,
                            const Eigen::VectorXd& upper);

/// The inverse of a symmetric positive definite matrix.
Eigen::MatrixXd inverseOf(const Eigen::MatrixXd& matrix);

} // namespace twintrack
