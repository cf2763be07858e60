#pragma once

#include "engine/core/job.h"
#include "engine/project/project.h"

namespace twintrack {

inline constexpr std::string_view projectExtension = ".twintrack";

/// Replaces the file atomically. Throws Failure, and leaves any old file whole, if it cannot.
void writeProjectFile(const Project& project, const std::filesystem::path& file, const Job& job = {});

/// What the file holds. The logs have their sources, and no channels until they are rebuilt. Throws InputError if the
/// file is damaged, newer or of another kind.
Project readProjectFile(const std::filesystem::path& file, const Job& job = {});

} // namespace twintrack
