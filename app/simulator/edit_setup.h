#pragma once

#include "app/document.h"
#include "engine/simulation/external/simulator_setup.h"

#include <QCoreApplication>

namespace twintrack {

/// Changes the project's external simulator, as one undo step.
inline void editSetup(Document& document, const std::function<void(SimulatorSetup&)>& change,
                      const QString& mergeKey = {}) {
    SimulatorSetup setup = *document.project().simulator;
    change(setup);
    if (setup != *document.project().simulator)
        document.edit(
            QCoreApplication::translate("Setup", "Change the simulator"),
            [&](Project& project) { project.simulator = std::make_shared<const SimulatorSetup>(setup); }, mergeKey);
}

} // namespace twintrack
