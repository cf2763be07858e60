#pragma once

#include "engine/core/job.h"
#include "engine/project/project.h"

namespace twintrack {

/// As --format takes it. The report is not in the table of exports, since it needs the logs and Qt's fonts.
inline constexpr std::string_view reportFormat = "pdf";

/// Writes the report of one of the project's sheets: parameters, errors, overlays, masks and provenance. It is written
/// atomically, and never over the project's file or its logs. Needs no display, and runs on any thread.
void exportReport(const Sheet& sheet, const std::filesystem::path& file, const Project& project,
                  const std::filesystem::path& projectFile, const Job& job = {});

} // namespace twintrack
