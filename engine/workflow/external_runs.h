#pragma once

#include "engine/evaluation/replay.h"

namespace twintrack {

/// scheduleRuns() over a whole drive, for an external simulator. It starts from all the motion that was logged, even
/// what it does not give back: that is known only after its first run, which must not differ from the later ones.
inline std::vector<Episode> scheduleExternalRuns(const Drive& drive, double window) {
    Wiring wiring = drive.wiring();
    for (const Role role : {Role::Vy, Role::YawRate, Role::Roll, Role::Pitch})
        if (!wiring.fits(role))
            wiring.outputs.push_back(role);
    return scheduleRuns(Drive(drive.source(), wiring, 0), drive.extent(), window);
}

} // namespace twintrack
