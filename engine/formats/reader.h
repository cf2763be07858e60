#pragma once

#include "engine/core/job.h"
#include "engine/log/source.h"

#include <filesystem>

namespace twintrack {

struct ReadOptions {
    std::filesystem::path dbc; ///< signal definitions for raw CAN
};

/// Reads a log of any supported format. Throws InputError naming the file, the place and the cure.
Source readSource(const std::filesystem::path& file, const ReadOptions& options = {}, const Job& job = {});

} // namespace twintrack
