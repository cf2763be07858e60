#include "engine/project/stored_source.h"

#include "engine/sheets/json_fields.h"

namespace twintrack {

Json storeSource(ArchiveWriter& archive, const std::string& path, const Source& source) {
    int count = 0;
    const auto storeColumn = [&](const Column& column) -> Json {
        return {{"name", column.name},
                {"unit", column.unit},
                {"values", archive.store<double>(fmt::format("{}/{}", path, count++), column.values)}};
    };
    const auto storeTable = [&](const Table& table) -> Json {
        return {{"time_column", table.timeColumn}, {"columns", writeEach(table.columns, storeColumn)}};
    };
    return {{"name", source.name},
            {"format", source.format},
            {"hash", source.hash},
            {"notes", source.notes},
            {"tables", writeEach(source.tables, storeTable)}};
}

Source loadSource(const ArchiveReader& archive, const Json& json) {
    const auto loadColumn = [&](const Json& column) -> Column {
        return {column.at("name"), column.at("unit"), archive.load<double>(column.at("values"))};
    };
    const auto loadTable = [&](const Json& stored) {
        Table table{readEach(stored, "columns", loadColumn),
                    stored.at("time_column").get<std::optional<std::size_t>>()};
        for (const Column& column : table.columns)
            if (column.values.size() != table.columns.at(0).values.size())
                throw InputError("its columns differ in length.");
        if (table.timeColumn >= table.columns.size())
            throw InputError("its time column is missing.");
        return table;
    };
    return {json.at("name"), json.at("format"), json.at("hash"), readEach(json, "tables", loadTable), json.at("notes")};
}

} // namespace twintrack
