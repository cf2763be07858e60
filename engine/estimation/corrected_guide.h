#pragma once

#include "engine/estimation/guide.h"

/// A guide's expectation around the best run, corrected by all the other runs.
///
/// With the rows of S the other runs' offsets in logarithms of the parameters,
///
///     K = (S Sᵀ + diag(n² + (c |s|²)²))⁻¹
///
/// trusts near runs most: n allows for a simulator's roughness, and c for curvature that the guide misses. A linear
/// guide first gets a gain for each column, by a ridge fit under K towards 1. What a guide then still misses of each
/// run, the rows of E, is spread over the space: a step s changes the motion by guide(s) + Eᵀ K S s. For a linear guide
/// this is the multi-secant update J ← J + (Yᵀ − J Sᵀ) K S.
namespace twintrack {

/// How much a unit of each coordinate changes its parameter's logarithm. For a parameter without one, a spread of its
/// prior counts as a quarter.
Eigen::VectorXd logPerCoordinate(const ParameterSpace& space);

/// How `other` differs from `base` in each window, as one column.
Jacobians changeBetween(const SimulatorRun& base, const SimulatorRun& other, std::span<const Role> outputs);

/// It refers to its arguments.
class CorrectedGuide {
public:
    CorrectedGuide(const ParameterSpace& space, const LocalGuide& guide, const WindowLoss& loss,
                   const SimulatorRun& best, std::span<const SimulatorRun> others);

    /// Only for a guide that bends.
    [[nodiscard]] std::vector<Trajectory> trajectoriesAfter(const Eigen::VectorXd& step) const;
    [[nodiscard]] Jacobians jacobiansAfter(const Eigen::VectorXd& step) const;

private:
    void correctLinear(Jacobians changes);
    void correctBending(Jacobians changes);

    const LocalGuide& guide_;
    const WindowLoss& loss_;
    const SimulatorRun& best_;
    Eigen::VectorXd logs_;
    Eigen::MatrixXd offsets_; ///< a row for each other run, in coordinates
    Jacobians correction_;
};

} // namespace twintrack
