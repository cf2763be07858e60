#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace twintrack {

/// A clock time or a duration (`13:53:59.85`, `2:36.036`, `1:05:00 PM`) in seconds, or a date with or without one in
/// seconds since 1970. `dayFirst` settles dates such as 01/02/2024.
std::optional<double> parseMoment(std::string_view text, bool dayFirst);

/// Lets clock times run on past midnight, and minutes and seconds past the hour.
void unwrapClock(std::span<double> seconds);

} // namespace twintrack
