#pragma once

#include "engine/workflow/calibrate.h"
#include "engine/workflow/calibration/car_calibration.h"

namespace twintrack {

/// The project's networks, with those up to `last` trained unless they are current.
std::shared_ptr<const Networks> currentNetworks(const Project& project, Phase last, const Job& job);

/// Scores the baseline on the real logs, tailors it, and gives the start of the fit that follows.
CarFit postTrain(const Project& project, const Networks& networks, CarCalibration& calibration, NamedArrays& weights,
                 const Job& job);

/// Trains the physics-informed estimator, and gives the start of the fit that follows.
CarFit estimateByPinn(const Project& project, CarCalibration& calibration, NamedArrays& weights, const Job& job);

} // namespace twintrack
