#pragma once

#include "engine/estimation/corrected_guide.h"
#include "engine/simulation/simulator.h"

/// Gauss-Newton on the pseudo loss: fits a simulator that gives no gradients.
///
/// The residual is always the simulator's own, and a step is accepted only if the simulator's own cost falls. The step
/// comes from a guide, anchored anew to each accepted run and corrected by all runs so far, rejected ones too. It stays
/// within a trust region. A run that fails only shrinks that region.
namespace twintrack {

struct RefinementOptions {
    int maxRuns = 40;
    double relativeGain = 1e-3; ///< it ends when no step is expected to gain this share of the cost
    double trustRadius = 0.6;   ///< at first: the most that a step may change the logarithm of any parameter
    /// The WindowLoss::relativeError() that may be hoped for, if it is known. Errors far above it would otherwise pass
    /// for noise, and leave the first steps to the priors.
    std::optional<double> hopedError;
    /// Called after each run, with the best so far.
    std::function<void(const SimulatorRun& best)> onRun;
};

struct RefinementSummary {
    Eigen::VectorXd solution;
    std::vector<Trajectory> trajectories; ///< of the solution
    Jacobians jacobians;                  ///< there, as far as the guide and the runs tell
    int runs = 0;
    StopReason reason = StopReason::IterationLimit;
};

/// Starts from the space's present values. Throws RunFailure if that first run fails.
RefinementSummary refine(const ParameterSpace& space, const Simulator& simulator, const WindowSet& windows,
                         const Guide& guide, const RefinementOptions& options, const Job& job);

} // namespace twintrack
