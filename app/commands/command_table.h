#pragma once

#include "app/commands/command.h"

namespace twintrack {

// Each is defined in the file of its name.
void addCalibrateCommand(Command& program);
void addCheckCommand(Command& program);
void addCompareCommand(Command& program);
void addConvertCommand(Command& program);
void addExportCommand(Command& program);
void addInfoCommand(Command& program);
void addSimulateCommand(Command& program);
void addTyreCommand(Command& program);

/// In the order of the help.
inline const std::vector<void (*)(Command&)> commandTable{
    addInfoCommand,   addConvertCommand,  addCheckCommand,   addCalibrateCommand,
    addExportCommand, addSimulateCommand, addCompareCommand, addTyreCommand,
};

} // namespace twintrack
