#include "engine/log/mapping.h"

#include "engine/core/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

void requireKnownFields(const Json& json, std::initializer_list<std::string_view> fields) {
    for (const auto& item : json.items())
        if (std::find(fields.begin(), fields.end(), item.key()) == fields.end())
            throw InputError("\"{}\" is not one of the fields {}.", item.key(), fmt::join(fields, ", "));
}

template <class Value>
void putUnlessDefault(Json& json, const char* key, const Value& value, const Value& usual = {}) {
    if (value != usual)
        json[key] = value;
}

Json columnToJson(const ColumnMapping& column) {
    Json json = {{"column", column.column}, {"role", column.role}};
    putUnlessDefault(json, "unit", column.unit);
    putUnlessDefault(json, "scale", column.scale, 1.0);
    putUnlessDefault(json, "offset", column.offset);
    putUnlessDefault(json, "flipped", column.flipped);
    putUnlessDefault(json, "holds_gravity", column.holdsGravity);
    return json;
}

ColumnMapping columnFromJson(const Json& json) {
    requireKnownFields(json, {"column", "role", "unit", "scale", "offset", "flipped", "holds_gravity"});
    return {json.at("column"),
            json.at("role").get<Role>(),
            json.value("unit", ""),
            json.value("scale", 1.0),
            json.value("offset", 0.0),
            json.value("flipped", false),
            json.value("holds_gravity", false)};
}

Json timeToJson(const TimeMapping& time) {
    Json json = Json::object();
    putUnlessDefault(json, "column", time.column);
    putUnlessDefault(json, "unit", time.unit);
    putUnlessDefault(json, "rate", time.rate);
    putUnlessDefault(json, "shift", time.shift);
    return json;
}

TimeMapping timeFromJson(const Json& json) {
    requireKnownFields(json, {"column", "unit", "rate", "shift"});
    return {json.value("column", ""), json.value("unit", ""), json.value("rate", 0.0), json.value("shift", 0.0)};
}

} // namespace

const ColumnMapping* FileMapping::find(Role role) const {
    const auto found = std::find_if(columns.begin(), columns.end(),
                                    [role](const ColumnMapping& column) { return column.role == role; });
    return found == columns.end() ? nullptr : &*found;
}

ColumnMapping* FileMapping::find(Role role) {
    return const_cast<ColumnMapping*>(std::as_const(*this).find(role));
}

void to_json(Json& json, const Mapping& mapping) {
    json = Json::array();
    for (const FileMapping& file : mapping.files) {
        Json columns = Json::array();
        for (const ColumnMapping& column : file.columns)
            columns.push_back(columnToJson(column));
        json.push_back({{"time", timeToJson(file.time)}, {"columns", columns}});
    }
}

void from_json(const Json& json, Mapping& mapping) {
    mapping = {};
    for (const Json& entry : json) {
        requireKnownFields(entry, {"time", "columns"});
        FileMapping file{timeFromJson(entry.value("time", Json::object()))};
        for (const Json& column : entry.at("columns"))
            file.columns.push_back(columnFromJson(column));
        mapping.files.push_back(std::move(file));
    }
}

const Column* findColumn(const Source& source, std::string_view name) {
    for (const Table& table : source.tables)
        for (const Column& column : table.columns)
            if (column.name == name)
                return &column;
    return nullptr;
}

bool isBlank(const Column& column) {
    return std::none_of(column.values.begin(), column.values.end(), [](double value) { return std::abs(value) > 0; });
}

} // namespace twintrack
