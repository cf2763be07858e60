#pragma once

#include "engine/estimation/parameter_space.h"
#include "engine/evaluation/lab/lab_data.h"

/// Least squares on the errors of whole runs, with a Jacobian by finite differences. The lab's models are cheap enough
/// that this takes less time than compiling them for dual numbers would.
namespace twintrack::lab {

/// Of coordinates that are scaled to be of about equal uncertainty. It is called from several threads at once.
using Residuals = std::function<Eigen::VectorXd(const Eigen::VectorXd&)>;

/// `step` is taken backwards where it would cross `upper`.
Eigen::MatrixXd jacobianOf(const Residuals& residuals, const Eigen::VectorXd& x, const Eigen::VectorXd& atX,
                           const Eigen::VectorXd& upper, double step, const Job& job);

/// The table of the space at the least of ½|residuals|² and its prior. `residuals` takes the space's coordinates.
ParameterTable fitTable(const ParameterSpace& space, const Residuals& residuals, int iterations, const Job& job);

/// Weighted errors of velocity after each step, capped so that a run that diverges still has a cost.
Eigen::VectorXd velocityErrors(const Model& model, std::span<const Window> windows, const Triple<double>& weights);

/// Fits the free parameters of the table to the error of `modelOf(values)` over these windows. Errors within a window
/// are alike, so each second counts as one measurement against the prior.
ParameterTable fitToWindows(const ParameterTable& start, const std::function<Model(std::span<const double>)>& modelOf,
                            std::span<const Window> windows, const Triple<double>& weights, int iterations,
                            const Job& job);

} // namespace twintrack::lab
