#pragma once

#include "engine/estimation/guide.h"
#include "engine/simulation/simulator.h"

/// Finite differences of a simulator.
namespace twintrack {

/// Empty if the run fails.
std::optional<SimulatorRun> tryRun(const ParameterSpace& space, const Simulator& simulator, const WindowSet& windows,
                                   const Eigen::VectorXd& x, const Job& job);

/// `x` with one parameter's logarithm changed by `size`, towards the middle of its bounds if that is positive.
Eigen::VectorXd probeFrom(Eigen::VectorXd x, const ParameterSpace& space, Eigen::Index coordinate, double size);

/// The change in each window over the step of a probe, as one column.
Jacobians slopesBetween(const SimulatorRun& base, const SimulatorRun& probe, std::span<const Role> outputs);

} // namespace twintrack
