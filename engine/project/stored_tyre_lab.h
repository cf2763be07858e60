#pragma once

#include "engine/project/archive.h"
#include "engine/project/tyre_lab.h"

namespace twintrack {

/// Stores the rig data below `path`, and gives the lab's entry for the manifest. A tyre is the text of its own file.
Json storeTyreLab(ArchiveWriter& archive, const std::string& path, const TyreLab& lab);
TyreLab loadTyreLab(const ArchiveReader& archive, const Json& json);

} // namespace twintrack
