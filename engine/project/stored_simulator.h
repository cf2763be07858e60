#pragma once

#include "engine/project/archive.h"
#include "engine/project/project.h"

namespace twintrack {

/// The project's external simulator and its kept runs.
Json storeSimulator(ArchiveWriter& archive, const std::string& path, const Project& project);
void loadSimulator(const ArchiveReader& archive, const Json& json, Project& project);

} // namespace twintrack
