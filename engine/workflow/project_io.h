#pragma once

#include "engine/core/job.h"
#include "engine/project/project.h"

namespace twintrack {

/// Reads a project and makes its logs from the sources within it; the original files need not exist. Throws
/// InputError if it is damaged or newer.
Project openProject(const std::filesystem::path& file, const Job& job = {});

/// Writes atomically, and never over one of the project's logs.
void saveProject(const Project& project, const std::filesystem::path& file, const Job& job = {});

/// The files that the project was made from.
std::vector<std::filesystem::path> inputFilesOf(const Project& project);

/// Throws InputError if writing `file` would replace the project's own file or one of its logs.
void requireOutsideProject(const std::filesystem::path& file, const Project& project,
                           const std::filesystem::path& projectFile);

/// Writes the sheet in the named format, atomically, and never over the project's own file or its logs.
void exportSheet(const Sheet& sheet, std::string_view format, const std::filesystem::path& file, const Project& project,
                 const std::filesystem::path& projectFile);

/// Writes a vehicle.json in the same way.
void exportVehicleFacts(const std::filesystem::path& file, const Project& project,
                        const std::filesystem::path& projectFile);

} // namespace twintrack
