#pragma once

#include <Eigen/Core>

#include <functional>

namespace twintrack::bench {

/// One run of the simulator, at logarithms of its parameters. A rival goes on until this throws.
using Errors = std::function<Eigen::VectorXd(const Eigen::VectorXd&)>;

/// Levenberg-Marquardt within bounds, on forward differences. With `secant`, it takes them once, and then updates them
/// by Broyden's rule after every run; it takes them anew only when it is stuck.
void fitByDifferences(const Errors& errorsAt, Eigen::VectorXd x, const Eigen::VectorXd& lower,
                      const Eigen::VectorXd& upper, bool secant);

} // namespace twintrack::bench
