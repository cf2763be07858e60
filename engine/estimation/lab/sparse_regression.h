#pragma once

#include "engine/estimation/least_squares.h"

/// Sparse regression of a rate of change on candidate terms, in its weak form.
///
/// A difference of noisy samples is mostly noise. So both sides of z' = Θ ξ are averaged under one smooth window, which
/// is an integration by parts: the equation holds exactly as before, and the noise cancels.
namespace twintrack::lab {

/// Means of `width` successive rows under a window that falls to zero at both ends, `width / 2` rows apart. Those with
/// a NaN are left out.
Eigen::MatrixXd windowedMeans(const Eigen::MatrixXd& rows, int width);

/// Least-squares coefficients of the columns of `terms` for `rate`. One at a time, the weakest term is dropped while
/// that adds less than its own threshold of the rate's size to the error. Unlike the size of a coefficient, that test
/// is not misled by terms that cancel each other.
Eigen::VectorXd sparseCoefficients(const Eigen::MatrixXd& terms, const Eigen::VectorXd& rate,
                                   const Eigen::VectorXd& thresholds);

} // namespace twintrack::lab
