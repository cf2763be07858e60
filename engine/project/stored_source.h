#pragma once

#include "engine/log/source.h"
#include "engine/project/archive.h"

namespace twintrack {

/// Stores the columns below `path`, and gives the source's entry for the manifest.
Json storeSource(ArchiveWriter& archive, const std::string& path, const Source& source);
Source loadSource(const ArchiveReader& archive, const Json& json);

} // namespace twintrack
