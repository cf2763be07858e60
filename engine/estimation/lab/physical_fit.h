#pragma once

#include "engine/core/job.h"
#include "engine/evaluation/lab/lab_data.h"

namespace twintrack::lab {

/// A tyre's limit that is never reached has no slope, and so is never found, while one that is found in error makes the
/// vehicle spin. So `fit` begins with both assumed at their high priors, and each is freed only if that gains 2%.
ParameterTable fitWithTyreLimits(const ParameterTable& priors,
                                 const std::function<ParameterTable(const ParameterTable&)>& fit,
                                 const std::function<double(const ParameterTable&)>& errorOf);

/// The kinematic, Newton-Euler or linearised model with the least error over the training windows.
Model fitPhysical(Kind kind, const VehicleFacts& facts, const LabData& data, const Job& job = {});

} // namespace twintrack::lab
