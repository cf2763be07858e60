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

/// The gradient of the loss at `x`, whose `trajectories` are given. If they are another simulator's, the single-track
/// model is `anchored` to them. A window that blew up adds nothing.
Eigen::VectorXd gradientOfSingleTrack(const ParameterSpace& space, const Eigen::VectorXd& x, const WindowSet& windows,
                                      const WindowLoss& loss, std::span<const Trajectory> trajectories, bool anchored,
                                      const Job& job);

struct SimulatorRun {
    Eigen::VectorXd x;
    std::vector<Trajectory> trajectories;
};

/// What a guide expects of the simulator around its best run.
struct LocalGuide {
    Jacobians jacobians; ///< at that run
    /// After a step, if the guide knows better than a straight line: the change in each window, as one column, and the
    /// Jacobians there.
    std::function<Jacobians(const Eigen::VectorXd& step)> changeAfter;
    std::function<Jacobians(const Eigen::VectorXd& step)> jacobiansAfter;
};

/// Gives the direction for a simulator that has no gradients.
struct Guide {
    std::function<LocalGuide(const SimulatorRun& best, std::span<const SimulatorRun> others)> around;
    std::vector<Eigen::Index> unknown; ///< coordinates of which it expects nothing, so that they must be probed
};

/// The guide for a built-in simulator, which has the single-track model's own parameters. It refers to its arguments.
Guide singleTrackGuide(const ParameterSpace& space, const WindowSet& windows, const Job& job);

/// A trajectory at the rows of WindowSet::measured, with zero for what is not a number.
Eigen::VectorXf samplesOf(const Trajectory& trajectory, std::span<const Role> outputs);

} // namespace twintrack
