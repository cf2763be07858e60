#pragma once

#include "engine/evaluation/drive.h"
#include "engine/vehicle/vehicle_facts.h"

namespace twintrack::lab {

/// chooseWiring() for a model in the plane: its outputs are vx, vy and yaw rate, and also the pose if the velocities
/// are derived from one. Throws InputError without steering and a yaw rate, or if the logs have different inputs.
Wiring choosePlanarWiring(std::span<const CleanedLog> logs, std::vector<std::string>& notes);

/// Throws InputError unless the log has the wiring's inputs. A planar model cannot fall back on an imposed speed.
void requireInputs(const Wiring& wiring, const Log& log);

/// Whether these logs are beyond a car model: the wheel steers past 60°, or the only drive input is a wheel's speed and
/// that stays below 3 m/s.
bool needsPlanarModel(std::span<const CleanedLog> logs, const VehicleFacts& facts);

} // namespace twintrack::lab
