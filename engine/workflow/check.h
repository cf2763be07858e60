#pragma once

#include "engine/log/finding.h"
#include "engine/workflow/import.h"

namespace twintrack {

struct CheckReport {
    std::vector<Finding> findings;
    std::vector<std::string> notes; ///< how the files were read, and every doubt about a unit or sign
};

/// Runs the detectors and the physics checks on one drive. Faults show in any unit, so an unclear mapping is reported
/// here, not refused.
CheckReport checkLog(const std::vector<std::filesystem::path>& files, const ImportOptions& options = {},
                     const Job& job = {});

} // namespace twintrack
