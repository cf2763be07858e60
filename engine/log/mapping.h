#pragma once

#include "engine/core/json_fwd.h"
#include "engine/log/source.h"

namespace twintrack {

/// What one column means. Its value in `unit` is ±scale × (the file's number) + offset.
struct ColumnMapping {
    std::string column;
    Role role = Role::Vx;
    std::string unit; ///< empty: the unit that the file states
    double scale = 1;
    double offset = 0;
    bool flipped = false;
    bool holdsGravity = false; ///< an accelerometer that tilts with the body

    bool operator==(const ColumnMapping&) const = default;
};

/// Where a file's time comes from. With neither a column nor a rate, it is the time that the format itself marks.
struct TimeMapping {
    std::string column;
    std::string unit; ///< empty: the unit that the file states
    double rate = 0;  ///< rows per second, for a file without time
    double shift = 0; ///< seconds added, to bring this file onto the clock of the others

    bool operator==(const TimeMapping&) const = default;
};

struct FileMapping {
    TimeMapping time;
    std::vector<ColumnMapping> columns; ///< only those with a role

    /// Null if no column has the role.
    [[nodiscard]] const ColumnMapping* find(Role role) const;
    [[nodiscard]] ColumnMapping* find(Role role);
    bool operator==(const FileMapping&) const = default;
};

/// How the files of one drive become a log, in the order of those files.
struct Mapping {
    std::vector<FileMapping> files;

    bool operator==(const Mapping&) const = default;
};

void to_json(Json& json, const Mapping& mapping);
/// Throws InputError for a field that it does not know, since a misspelt one would change the numbers unseen.
void from_json(const Json& json, Mapping& mapping);

/// Null if the source has no such column.
const Column* findColumn(const Source& source, std::string_view name);

/// Whether it holds nothing but zeros and empty cells, as a sensor that was not connected does.
bool isBlank(const Column& column);

} // namespace twintrack
