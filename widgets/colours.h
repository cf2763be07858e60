#pragma once

#include <QColor>

#include <array>

namespace twintrack::colours {

inline constexpr QColor real(0xd6, 0x27, 0x28);
inline constexpr QColor simulated(0x14, 0x50, 0xd2);
inline constexpr QColor secondSimulated(0x5a, 0xae, 0xe8); ///< drawn dashed
inline constexpr QColor residual(0x55, 0x60, 0x6e);
inline constexpr QColor masked(0, 0, 0, 190);
inline constexpr QColor muted(0x8a, 0x92, 0x9e);
inline constexpr QColor good(0x1b, 0x7f, 0x4b);
inline constexpr QColor caution(0xb4, 0x6a, 0x00);

/// For curves that are neither real nor simulated.
inline QColor series(std::size_t index) {
    constexpr std::array<QRgb, 8> cycle{0x2a7f9e, 0xe08214, 0x3a9b55, 0x8856a7, 0x8c613c, 0xd3609f, 0x55606e, 0xa6a01c};
    return cycle.at(index % cycle.size());
}

/// From dark violet at 0 through green to yellow at 1, with lightness that rises evenly.
QColor scale(double share);

} // namespace twintrack::colours
