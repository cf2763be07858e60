#pragma once

#include "engine/project/archive.h"

namespace twintrack {

struct ModelLab;

/// Stores the weights and paths below `path`, and gives the lab's entry for the manifest. No lab is null.
Json storeModelLab(ArchiveWriter& archive, const std::string& path, const ModelLab* modelLab);
std::shared_ptr<const ModelLab> loadModelLab(const ArchiveReader& archive, const Json& json);

} // namespace twintrack
