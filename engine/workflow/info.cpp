#include "engine/workflow/info.h"

#include "engine/core/english.h"
#include "engine/core/json.h"
#include "engine/core/statistics.h"
#include "engine/workflow/import.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

ChannelInfo describeColumn(const Column& column, const FileMapping& mapping) {
    ChannelInfo info{column.name, column.unit};
    if (const auto mapped = std::ranges::find(mapping.columns, column.name, &ColumnMapping::column);
        mapped != mapping.columns.end())
        info.role = mapped->role;
    for (const double value : column.values)
        if (!std::isnan(value)) {
            info.first = info.samples++ == 0 ? value : info.first;
            info.last = value;
        }
    info.mean = mean(column.values);
    return info;
}

} // namespace

LogInfo describeLog(const std::filesystem::path& file, const ReadOptions& options, const Job& job) {
    const Source source = readSource(file, options, job.part(0, 1, english("Reading")));
    const Proposal proposal = proposeMapping({&source, 1}, shippedProfiles());
    LogInfo info{.format = source.format, .hash = source.hash, .notes = source.notes};
    for (const Table& table : source.tables)
        for (const Column& column : table.columns)
            info.channels.push_back(describeColumn(column, proposal.mapping.files.front()));
    return info;
}

void to_json(Json& json, const LogInfo& info) {
    Json channels = Json::array();
    for (const ChannelInfo& channel : info.channels)
        channels.push_back({{"name", channel.name},
                            {"unit", channel.unit},
                            {"role", channel.role},
                            {"samples", channel.samples},
                            {"first", channel.first},
                            {"last", channel.last},
                            {"mean", channel.mean}});
    json = {{"format", info.format}, {"sha256", info.hash}, {"channels", std::move(channels)}, {"notes", info.notes}};
}

} // namespace twintrack
