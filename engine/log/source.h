#pragma once

#include "engine/log/log.h"

namespace twintrack {

/// One column of a file, with its name, unit and values as the file has them. An empty cell is NaN.
struct Column {
    std::string name; ///< unique within its Source, and without the unit
    std::string unit; ///< empty if the file gives none
    Samples values;
};

/// Columns of equal length that share their rows.
struct Table {
    std::vector<Column> columns;
    /// The column of time, where the format itself says so. Otherwise the mapping chooses one, or a fixed rate.
    std::optional<std::size_t> timeColumn;
};

/// What a reader found in one file, before any mapping. Clock times and dates are already seconds, with unit "s".
struct Source {
    std::string name;   ///< the file's name, without its folder
    std::string format; ///< the reader's name, such as "delimited" or "vbo"
    std::string hash;   ///< SHA-256 of the file, in hexadecimal
    std::vector<Table> tables;
    std::vector<std::string> notes; ///< what the user should know, such as a truncated last row
};

} // namespace twintrack
