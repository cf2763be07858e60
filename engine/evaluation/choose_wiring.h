#pragma once

#include "engine/log/cleaned_log.h"
#include "engine/vehicle/wiring.h"

namespace twintrack {

/// The most that these training logs allow, with a note for each thing that they do not. Throws InputError if there is
/// nothing to simulate or nothing to compare.
Wiring chooseWiring(std::span<const CleanedLog> logs, std::vector<std::string>& notes);

/// A calibrated wiring, as far as this log allows it: without pedals speed is imposed, and without steering only speed
/// is simulated. Throws InputError if the log allows nothing.
Wiring wiringInLog(const Wiring& calibrated, const Log& log);

} // namespace twintrack
