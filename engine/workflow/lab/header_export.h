#pragma once

#include "engine/project/model_lab.h"

#include <filesystem>

namespace twintrack::lab {

/// A C++17 header that needs only the standard library, with `step(state, input)` in a namespace named after `file`. It
/// holds the very lines that the engine runs. Throws InputError if the entry has no model.
std::string headerOf(const Results& results, const Entry& entry, const std::filesystem::path& file);

/// Such as k_sindy_mlp.h.
std::string headerNameOf(Kind kind);

bool isExportable(const Entry& entry);

} // namespace twintrack::lab
