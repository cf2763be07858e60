#pragma once

#include "engine/vehicle/tyre/tyre_model.h"

#include <filesystem>

namespace twintrack {

/// A tyre from a property file (.tir) or a network's JSON, told apart by content. Throws InputError.
TyreModel readTyre(const std::filesystem::path& file);
TyreModel tyreFromText(std::string text);

/// The content of its file. `comments` go at the head of a new one.
std::string tyreText(const TyreModel& tyre, std::span<const std::string> comments = {});

/// ".tir" or ".json".
std::string_view extensionOf(const TyreModel& tyre);

} // namespace twintrack
