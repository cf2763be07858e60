#pragma once

#include "engine/project/project.h"

namespace twintrack {

/// Puts a tyre on these axles of the project's vehicle, or with null takes theirs off.
///
/// The simulators' tyre is fitted to it at the axle's static load, and the result goes into the parameter table: fixed,
/// but for cornering stiffness and peak grip. Those become priors that the drive logs may scale, as a road is not a
/// rig. Throws InputError if the vehicle's mass is not given, or the tyre has no side force at that load.
void mountTyre(Project& project, const std::vector<int>& axles, const LabTyre* tyre);

/// For each axle with a tyre: which it is, and how closely the simulators follow it.
std::vector<std::string> describeMounts(const Project& project);

} // namespace twintrack
