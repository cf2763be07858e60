#pragma once

#include "engine/core/files.h"
#include "engine/formats/reader.h"

#include <functional>
#include <string_view>

namespace twintrack {

/// What a reader is given. Its messages name the place and the cure; readSource adds the file.
struct Input {
    std::string_view bytes;
    std::filesystem::path file; ///< for libraries that open it themselves, and for files that lie beside it
    ReadOptions options;
    Job job;
    /// Says that a part of `bytes` is not needed for now, so that a large file never lies in memory as a whole.
    std::function<void(std::string_view)> release = [](std::string_view) {};
    /// Reads a file that describes this one, such as a DBC.
    std::function<std::string(const std::filesystem::path&)> readCompanion = readFile;
};

/// parallelFor with progress and Cancel, for tasks of some milliseconds each.
void parallelWithProgress(std::size_t count, const Job& job, const std::function<void(std::size_t)>& task);

/// Room for one column.
std::vector<double> newColumn(std::size_t rows);

} // namespace twintrack
