#pragma once

#include "engine/sheets/sheet.h"

namespace twintrack {

// The tyre of one axle of a calibrated vehicle, as a PAC2002 property file with the simulator's own forces. These throw
// InputError for the sheet of an external simulator.

std::string frontTyreTir(const Sheet& sheet);
std::string rearTyreTir(const Sheet& sheet);

} // namespace twintrack
