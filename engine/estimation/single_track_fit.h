#pragma once

#include "engine/estimation/guide.h"

namespace twintrack {

/// A model of the motion in some windows, over coordinates that have a prior and bounds.
struct WindowModel {
    std::function<std::vector<Trajectory>(const Eigen::VectorXd&)> simulate;
    std::function<Linearisation(const Eigen::VectorXd&)> linearise;
    std::function<NormalEquations(const Eigen::VectorXd&)> prior;
    Eigen::VectorXd lower;
    Eigen::VectorXd upper;
};

/// Levenberg-Marquardt from `x` on the WindowLoss. It ends when an iteration gains less than `enough` of the cost.
Eigen::VectorXd fitWindowModel(const WindowModel& model, Eigen::VectorXd x, const WindowSet& windows, int maxIterations,
                               double enough, const Job& job);

/// JᵀJ with the prior's, roughly, as one fit leaves it to the next.
struct Curvature {
    std::vector<int> slots; ///< of its rows and columns, in rising order
    Eigen::MatrixXd matrix;
};

/// Fits the free parameters of a car to the windows, from their present values, in up to `rounds` of a few steps. It
/// ends when a round gains less than `enough` of the cost.
///
/// The gradient is exact, and takes a tenth of the time of the Jacobian. So the Jacobian is taken only after a round of
/// great change, on a sample of the windows, and BFGS updates carry its matrix on. If `known` covers the free
/// parameters, the fit starts from it. It is replaced by the fit's own. On two minutes of windows or less the Jacobian
/// is quick, and is taken at every step, which is surer.
std::vector<double> fitSingleTrack(const ParameterTable& table, const WindowSet& windows, int rounds, double enough,
                                   const Job& job, Curvature* known = nullptr);

} // namespace twintrack
