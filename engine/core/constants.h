#pragma once

#include <limits>

namespace twintrack {

inline constexpr double gravity = 9.80665; // m/s²
inline constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
inline constexpr double infinity = std::numeric_limits<double>::infinity();

} // namespace twintrack
