#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace twintrack {

/// The whole of a file. Throws InputError if it cannot be read.
std::string readFile(const std::filesystem::path& file);

/// Has `write` make a new file beside `file`, syncs it and renames it into place. If anything fails, or the
/// machine stops, the old file stays whole.
void replaceFile(const std::filesystem::path& file, const std::function<void(const std::filesystem::path&)>& write);

/// replaceFile with these bytes.
void writeFile(const std::filesystem::path& file, std::string_view content);

/// Throws InputError if `output` is one of `inputs`, under any name, or its folder does not exist.
void requireSafeOutput(const std::filesystem::path& output, std::span<const std::filesystem::path> inputs);

} // namespace twintrack
