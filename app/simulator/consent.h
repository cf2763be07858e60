#pragma once

#include "engine/simulation/external/simulator_setup.h"

class QWidget;

namespace twintrack {

/// Shows what would run and asks the user, once for each command and folder while the program is open.
bool agreesToRun(QWidget* parent, const SimulatorSetup& setup);

} // namespace twintrack
