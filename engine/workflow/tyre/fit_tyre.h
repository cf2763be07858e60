#pragma once

#include "engine/core/job.h"
#include "engine/project/tyre_lab.h"

namespace twintrack {

/// The sweeps that the user kept. They point into the entries.
std::vector<const Sweep*> usedSweeps(std::span<const RigEntry> rigs);

/// Their points, without a force whose own slip they never vary: that is rolling resistance, offset and noise.
std::vector<RigPoint> pointsOf(std::span<const Sweep* const> sweeps);

/// Changes whenever a point does. It is what LabTyre::fittedTo holds.
std::string fingerprintOf(std::span<const RigPoint> points);

/// Fits a tyre to a random 70% of the points in use, and scores it on that, on 15% for validation and on 15% for test.
/// Up to five more fits, each without some whole sweeps, score those. Throws InputError if the data supports no fit.
LabTyre fitTyre(std::span<const RigEntry> rigs, TyreMethod method, std::uint32_t seed = 1, const Job& job = {});

} // namespace twintrack
