#pragma once

#include "engine/log/log.h"

namespace twintrack {

/// Strictly increasing times for the rows of a table.
struct TimeBase {
    Samples time;
    /// The row of each time; empty where every row is kept, in its order.
    std::vector<std::size_t> rows;
    /// Rows that share the stamp of a kept row, as (index into `time`, row). They fill its empty cells.
    std::vector<std::pair<std::size_t, std::size_t>> repeats;
    std::vector<std::string> notes; ///< every repair, in plain words

    /// A column's values at these times.
    [[nodiscard]] Samples pick(const Samples& values) const;
};

/// Keeps sound stamps as they are. Repairs missing, stray, repeated and unordered ones, and a clock that restarts.
TimeBase makeTimeBase(const Samples& seconds);

/// The median interval between samples, or 0 where there is none.
double typicalInterval(std::span<const double> time);

} // namespace twintrack
