#pragma once

#include "engine/workflow/calibrate.h"

/// Calibration of vehicles that are not cars: tricycles, AGVs, forklifts and bumper cars.
namespace twintrack::lab {

/// Whether the settings name the kinematic or newton-euler simulator, or leave the choice open and the training logs
/// are beyond a car model.
bool calibratesAsPlanar(const Project& project);

/// Least squares on the simulator itself, whatever the method in the settings. With the choice open it fits both
/// models, and keeps the kinematic one unless Newton-Euler's error is a tenth less.
Calibration calibratePlanar(const Project& project, const Job& job);

/// editableParameters() for such a project.
ParameterTable planarParameters(const Project& project);

} // namespace twintrack::lab
