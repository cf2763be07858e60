#pragma once

#include "engine/estimation/parameter_space.h"
#include "engine/estimation/window_loss.h"

namespace twintrack {

struct Linearisation {
    std::vector<Trajectory> trajectories;
    Jacobians jacobians;
};

/// The single-track model over these windows, and its derivatives with respect to the space's coordinates. The table is
/// that of carParameters(). There is one point for all windows, or one for each. With `anchors`, the derivatives are
/// taken along those trajectories.
Linearisation lineariseSingleTrack(const ParameterSpace& space, std::span<const Eigen::VectorXd> points,
                                   const WindowSet& windows, std::span<const Trajectory> anchors = {},
                                   const Job& job = {});

/// Gives the direction for a simulator that has no gradients: an estimate of its Jacobians at a point where it has
/// just produced these trajectories.
using Guide = std::function<Jacobians(const Eigen::VectorXd& x, std::span<const Trajectory> trajectories)>;

/// The guide for a built-in simulator, which has the single-track model's own parameters. It refers to its arguments.
Guide singleTrackGuide(const ParameterSpace& space, const WindowSet& windows, const Job& job);

} // namespace twintrack
