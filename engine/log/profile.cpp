#include "engine/log/profile.h"

#include "engine/core/format_version.h"
#include "engine/core/json.h"
#include "engine/core/lower_case.h"
#include "engine/log/units.h"

#include <fmt/format.h>

#include <algorithm>

namespace twintrack {
namespace {

constexpr int profileFormat = 1;

std::vector<std::string> missingColumns(const FileMapping& file, const Source& source) {
    std::vector<std::string> missing;
    if (!file.time.column.empty() && !findColumn(source, file.time.column))
        missing.push_back(file.time.column);
    for (const ColumnMapping& column : file.columns)
        if (!findColumn(source, column.column))
            missing.push_back(column.column);
    return missing;
}

std::string withoutCaseAndSpacing(std::string name) {
    std::erase_if(name, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    return lowerCase(name);
}

/// The mapping with its columns named as this file spells them, where only case and spacing differ.
FileMapping spelledAs(const Source& source, FileMapping file) {
    const auto respell = [&](std::string& name) {
        if (name.empty() || findColumn(source, name))
            return;
        std::vector<std::string> alike;
        for (const Table& table : source.tables)
            for (const Column& column : table.columns)
                if (withoutCaseAndSpacing(column.name) == withoutCaseAndSpacing(name))
                    alike.push_back(column.name);
        if (alike.size() == 1)
            name = alike.front();
    };
    respell(file.time.column);
    for (ColumnMapping& column : file.columns)
        respell(column.column);
    return file;
}

/// What a tool's profile says of the columns that this file has.
FileMapping narrowedTo(const Source& source, const FileMapping& all) {
    FileMapping file{all.time};
    const Column* clock = findColumn(source, file.time.column);
    if (!clock)
        file.time = {};
    else if (findUnit(Quantity::Time, clock->unit))
        file.time.unit.clear();
    for (ColumnMapping column : all.columns) {
        const Column* data = findColumn(source, column.column);
        const bool unconnected = data && infoOf(column.role).kind == RoleKind::Motion && isBlank(*data);
        if (!data || unconnected || file.find(column.role))
            continue;
        if (findUnit(quantityOf(column.role), data->unit))
            column.unit.clear();
        file.columns.push_back(std::move(column));
    }
    return file;
}

} // namespace

Profile parseProfile(const Json& json, std::string_view origin) {
    try {
        requireKnownFormatIn(json, profileFormat);
        Profile profile{json.value("name", ""), json.at("files").get<Mapping>(),
                        json.value("recognised_by", std::vector<std::string>{})};
        if (profile.mapping.files.empty())
            throw InputError("\"files\" is empty.");
        return profile;
    } catch (const InputError& error) {
        throw InputError("{}: this profile cannot be used: {}", origin, error.what());
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        throw InputError("{}: this is not an import profile ({}). Save one from the import dialog, or with convert "
                         "--save-profile.",
                         origin, what.substr(what.find("] ") + 2));
    }
}

std::string profileText(const Profile& profile) {
    Json json = {{"format", profileFormat}, {"name", profile.name}};
    if (!profile.recognisedBy.empty())
        json["recognised_by"] = profile.recognisedBy;
    json["files"] = profile.mapping;
    return toText(json);
}

std::optional<FileMapping> matchProfile(const Profile& profile, const Source& source) {
    if (!profile.recognisedBy.empty()) {
        const auto present = std::count_if(profile.recognisedBy.begin(), profile.recognisedBy.end(),
                                           [&](const std::string& name) { return findColumn(source, name); });
        return present < 2 ? std::nullopt : std::optional(narrowedTo(source, profile.mapping.files.front()));
    }
    std::optional<FileMapping> best;
    for (const FileMapping& saved : profile.mapping.files)
        if (const FileMapping file = spelledAs(source, saved); !file.columns.empty() &&
                                                               missingColumns(file, source).empty() &&
                                                               (!best || file.columns.size() > best->columns.size()))
            best = file;
    return best;
}

Mapping mappingFromProfile(const Profile& profile, std::span<const Source> sources) {
    Mapping mapping;
    for (const Source& source : sources) {
        std::optional<FileMapping> file = profile.recognisedBy.empty()
                                              ? matchProfile(profile, source)
                                              : narrowedTo(source, profile.mapping.files.front());
        if (!file || file->columns.empty()) {
            std::vector<std::string> fewest;
            for (const FileMapping& candidate : profile.mapping.files)
                if (auto missing = missingColumns(spelledAs(source, candidate), source);
                    fewest.empty() || missing.size() < fewest.size())
                    fewest = std::move(missing);
            throw InputError("{} does not fit the profile \"{}\": it has no column \"{}\". Use the profile made for "
                             "this layout, or map the file in the import dialog.",
                             source.name, profile.name, fmt::join(fewest, "\", \""));
        }
        mapping.files.push_back(std::move(*file));
    }
    return mapping;
}

} // namespace twintrack
