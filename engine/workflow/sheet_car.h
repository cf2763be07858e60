#pragma once

#include "engine/sheets/sheet.h"
#include "engine/simulation/simulator.h"

namespace twintrack {

/// The built-in car or planar model that a sheet describes.
struct SheetCar {
    const Simulator& simulator;
    ParameterTable table; ///< that of its simulator, at the sheet's values
};

/// With `log`, the table goes on with that log's own road friction and payload, as log 0, if the sheet has them. Throws
/// InputError if a parameter is missing, unknown or has a value that cannot be simulated.
SheetCar carOf(const Sheet& sheet, const CleanedLog* log = nullptr);

} // namespace twintrack
