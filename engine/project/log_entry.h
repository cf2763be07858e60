#pragma once

#include "engine/log/cleaned_log.h"
#include "engine/log/cleaning_step.h"
#include "engine/log/finding.h"
#include "engine/log/mapping.h"

#include <filesystem>

namespace twintrack {

/// One drive of a project: what its files held, and all that the user did to it.
struct LogEntry {
    std::vector<std::filesystem::path> files; ///< where the sources came from; not needed again
    std::vector<Source> sources;
    /// `cleaned.log` and `cleaned.hash` follow from the sources, the mapping and the steps. The log's name, the masks,
    /// the use and the stretches are the user's.
    CleanedLog cleaned;
    Mapping mapping;
    std::vector<CleaningStep> steps;
    std::vector<Finding> rejected; ///< findings that the user judged to be sound data
};

} // namespace twintrack
