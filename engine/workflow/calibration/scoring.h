#pragma once

#include "engine/simulation/simulator.h"
#include "engine/workflow/calibration/training_data.h"

namespace twintrack {

/// Windowed and free-running scores of every training and validation log.
std::vector<Score> scoreLogs(const Simulator& simulator, std::span<const double> values, const TrainingData& data,
                             const Job& job);

/// Windowed scores of the stretches that were held out.
std::vector<Score> scoreHeldOut(const Simulator& simulator, std::span<const double> values, const TrainingData& data,
                                const Job& job);

/// Throws Failure if these are not the scores of a vehicle that follows its training logs.
void requireConvergence(std::span<const Score> scores);

} // namespace twintrack
