#pragma once

#include <filesystem>
#include <vector>

namespace twintrack {

/// Opens the window on these files, and returns when it is closed. Throws InputError if there is no display.
int runWindow(char* programName, const std::vector<std::filesystem::path>& files);

} // namespace twintrack
