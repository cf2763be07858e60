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

/// Fits the free parameters of a car to the windows in that way, from their present values, on the single-track model's
/// exact derivatives.
std::vector<double> fitSingleTrack(const ParameterTable& table, const WindowSet& windows, int maxIterations,
                                   double enough, const Job& job);

} // namespace twintrack
