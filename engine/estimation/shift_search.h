#pragma once

#include "engine/core/job.h"
#include "engine/evaluation/windows.h"
#include "engine/vehicle/parameter.h"

namespace twintrack {

/// Moves each free shift speed, and its prior, to the best of a range of values. Derivatives only tell when a shift
/// should come, and not that it should not come at all.
/// True if it moved one.
bool searchShiftSpeeds(ParameterTable& table, const WindowSet& windows, const Job& job);

} // namespace twintrack
