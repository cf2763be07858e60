#pragma once

#include "engine/estimation/window_loss.h"

/// Each sample less the one about a second before it. In a free run an error lasts, and a fit bends the parameters that
/// act before it to make up for it. In increments it shows only while it arises.
namespace twintrack {

WindowSet incrementsOf(WindowSet windows);
std::vector<Trajectory> incrementsOf(std::vector<Trajectory> trajectories);
Jacobians incrementsOf(Jacobians jacobians, std::size_t channels);

} // namespace twintrack
