#pragma once

#include <QColor>

#include <array>

namespace twintrack::colours {

struct Scheme {
    QColor real;
    QColor simulated;
    QColor secondSimulated; ///< drawn dashed
    QColor thirdSimulated;
    QColor residual;
    QColor masked;
    QColor muted;
    QColor good;
    QColor caution;
    QColor grid;
    std::array<QRgb, 8> series;
};

/// For the light theme, and for paper.
inline constexpr Scheme onLight{
    .real = {0xd6, 0x27, 0x28},
    .simulated = {0x14, 0x50, 0xd2},
    .secondSimulated = {0x5a, 0xae, 0xe8},
    .thirdSimulated = {0x08, 0x20, 0x54},
    .residual = {0x55, 0x60, 0x6e},
    .masked = {0, 0, 0, 190},
    .muted = {0x8a, 0x92, 0x9e},
    .good = {0x1b, 0x7f, 0x4b},
    .caution = {0xb4, 0x6a, 0x00},
    .grid = {0xed, 0xee, 0xf0},
    .series = {0x2a7f9e, 0xe08214, 0x3a9b55, 0x8856a7, 0x8c613c, 0xd3609f, 0x55606e, 0xa6a01c}};

inline constexpr Scheme onDark{
    .real = {0xff, 0x66, 0x60},
    .simulated = {0x62, 0xa0, 0xff},
    .secondSimulated = {0xa8, 0xe0, 0xf5},
    .thirdSimulated = {0x8f, 0x86, 0xf0},
    .residual = {0xb4, 0xbd, 0xca},
    .masked = {0, 0, 0, 215},
    .muted = {0x96, 0x9f, 0xad},
    .good = {0x5c, 0xcf, 0x8e},
    .caution = {0xf0, 0xb0, 0x4e},
    .grid = {0x3a, 0x40, 0x4b},
    .series = {0x4fb8dc, 0xf59e3c, 0x62c87e, 0xb78ad6, 0xc79a70, 0xee88bf, 0xb4bdca, 0xd0ca48}};

/// The window's, which the names below follow. It changes only while there are no pages.
inline Scheme current = onLight;

inline const QColor& real = current.real;
inline const QColor& simulated = current.simulated;
inline const QColor& secondSimulated = current.secondSimulated;
inline const QColor& thirdSimulated = current.thirdSimulated;
inline const QColor& residual = current.residual;
inline const QColor& masked = current.masked;
inline const QColor& muted = current.muted;
inline const QColor& good = current.good;
inline const QColor& caution = current.caution;

/// For curves that are neither real nor simulated.
inline QColor series(std::size_t index) {
    return current.series.at(index % current.series.size());
}

/// From dark violet at 0 through green to yellow at 1, with lightness that rises evenly.
QColor scale(double share);

} // namespace twintrack::colours
