#pragma once

#include "engine/core/constants.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace twintrack {

enum class DecimalMark : std::uint8_t { Unknown, Point, Comma };

/// How one column spells what could be read in two ways.
struct Spelling {
    DecimalMark mark = DecimalMark::Unknown;
    bool dayFirst = true;
    std::string unit; ///< what may follow its numbers, such as %
};

enum class CellKind : std::uint8_t {
    Missing,   ///< empty, or a word for "no value" such as NaN or #N/A
    Number,    ///< TRUE and FALSE are 1 and 0
    Moment,    ///< a clock time or date, in seconds
    Ambiguous, ///< such as 1,234 where the decimal mark is unknown
    Words,
};

struct Cell {
    CellKind kind = CellKind::Missing;
    double value = notANumber;
    DecimalMark proves = DecimalMark::Unknown; ///< the only mark with which this is a number
    std::string unit;                          ///< what follows the number

    [[nodiscard]] bool hasValue() const { return kind != CellKind::Missing && kind != CellKind::Words; }
};

/// `text` is UTF-8, without quotes.
Cell parseCell(std::string_view text, const Spelling& spelling = {});

/// The whole of `text` as a number with a decimal point.
std::optional<double> parseNumber(std::string_view text);

} // namespace twintrack
