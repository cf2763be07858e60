#pragma once

#include "engine/workflow/calibrate.h"

namespace twintrack {

/// calibrate(), once the vehicle is possible and no log plainly contradicts itself.
Calibration train(const Project& project, Phase last, const Job& job = {}, const Consent& consent = {});

/// The parameters that training would use, as they are before the logs or any edit have had their say. Empty while the
/// vehicle or the logs cannot be trained on.
ParameterTable editableParameters(const Project& project);

/// Puts the networks into the project, and the run after those that it has, under the next number. It takes the
/// place of one that was unfinished.
void keepCalibration(Project& project, const Calibration& calibration);

} // namespace twintrack
