#pragma once

#include "engine/estimation/guide.h"
#include "engine/simulation/simulator.h"

/// Gauss-Newton on the pseudo loss: fits a simulator that gives no gradients.
///
/// The residual r is always the simulator's own, and a step is accepted only if the simulator's own cost falls. The
/// direction comes from a guide's Jacobian J, taken anew along each accepted run. All runs so far, rejected ones too,
/// then correct it: with the rows of S and Y their offsets in parameters and outputs, and
///
///     K = (S Sᵀ + diag(0.02² + (1.5 |s|²)²))⁻¹,
///
/// which trusts near runs most and allows for noise, each column gets a gain by a ridge fit towards 1, and then
/// J ← J + (Yᵀ − J Sᵀ) K S.
namespace twintrack {

struct RefinementOptions {
    int maxRuns = 40;
    double relativeGain = 1e-3; ///< it ends when no step is expected to gain this share of the cost
    double trustRadius = 0.6;   ///< at first: the most that a step may change the logarithm of any parameter
};

struct RefinementSummary {
    Eigen::VectorXd solution;
    std::vector<Trajectory> trajectories; ///< of the solution
    int runs = 0;
    StopReason reason = StopReason::IterationLimit;
};

/// Starts from the space's present values.
RefinementSummary refine(const ParameterSpace& space, const Simulator& simulator, const WindowSet& windows,
                         const Guide& guide, const RefinementOptions& options, const Job& job);

} // namespace twintrack
