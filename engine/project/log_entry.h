#pragma once

#include "engine/log/cleaned_log.h"
#include "engine/log/source.h"

#include <filesystem>

namespace twintrack {

/// One drive of a project: what its files held, and all that the user did to it.
struct LogEntry {
    std::vector<std::filesystem::path> files; ///< where the sources came from; not needed again
    std::vector<Source> sources;
    /// `cleaned.log` follows from the sources; its masks, use and stretches are the user's.
    CleanedLog cleaned;
};

} // namespace twintrack
