#pragma once

#include "engine/sheets/sheet.h"
#include "engine/simulation/lab/planar_simulator.h"

namespace twintrack {

/// That of the sheet's settings, except that a planar model is always fitted directly.
inline Method methodUsed(const Sheet& sheet) {
    return lab::planarKindNamed(sheet.simulator) ? Method::Direct : sheet.settings.method;
}

} // namespace twintrack
