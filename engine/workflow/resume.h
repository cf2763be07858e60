#pragma once

#include "engine/workflow/calibrate.h"
#include "engine/workflow/shared_project_file.h"

namespace twintrack {

/// Lets a command that is cut short resume when it is given again. The project takes over the runs that its file has
/// kept, unless they are to be forgotten, and the function that is returned saves each new one there. A finished result
/// in that file stays until there is a new one. It refers to `file`.
std::function<void(const Calibration&)> savingEachRun(Project& project, SharedProjectFile& file, bool forget);

} // namespace twintrack
