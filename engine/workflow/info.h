#pragma once

#include "engine/core/constants.h"
#include "engine/core/json_fwd.h"
#include "engine/formats/reader.h"

namespace twintrack {

/// One column, with its name, unit and values as the file has them. Missing values do not count.
struct ChannelInfo {
    std::string name;
    std::string unit;
    std::optional<Role> role; ///< the one that an import would propose
    std::size_t samples = 0;
    double first = notANumber;
    double last = notANumber;
    double mean = notANumber;
};

struct LogInfo {
    std::string format;
    std::string hash;
    std::vector<ChannelInfo> channels;
    std::vector<std::string> notes;
};

/// What a file holds, before any mapping.
LogInfo describeLog(const std::filesystem::path& file, const ReadOptions& options = {}, const Job& job = {});

void to_json(Json& json, const LogInfo& info);

} // namespace twintrack
