#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace twintrack {

struct Heading {
    std::string name;
    std::string unit;
};

/// `vx [m/s]` and `vx(m/s)` are a name and a unit. `acc x (IMU)` and `wheel[0]` are names.
Heading splitHeading(std::string_view text);

/// The headings among the rows that stand above data of `width` columns: a preamble, names, units and the like. Empty
/// if no row names the columns.
std::vector<Heading> findHeadings(std::span<const std::vector<std::string>> rows, std::size_t width);

/// Whether this is a usual name for the column of time.
bool namesTime(std::string_view name);

} // namespace twintrack
