#pragma once

#include <fast_float/fast_float.h>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace twintrack {

/// Appends the digits at `at`, up to eight and all at once, to `number`. Gives their count. Reads eight bytes.
inline unsigned appendDigits(const char*& at, std::uint64_t& number) {
    static constexpr std::array<std::uint64_t, 9> scale{1,       10,        100,        1000,       10'000,
                                                        100'000, 1'000'000, 10'000'000, 100'000'000};
    constexpr std::uint64_t eachByte = 0x0101'0101'0101'0101;
    std::uint64_t word = 0;
    std::memcpy(&word, at, sizeof word);
    word ^= '0' * eachByte;
    const unsigned count = std::countr_zero((word | (word + (0x80 - 10) * eachByte)) & 0x80 * eachByte) / 8;
    word = word << (32 - 4 * count) << (32 - 4 * count); // leading zeros take the place of what follows the digits
    word = (word * 10 + (word >> 8)) & 0x00FF'00FF'00FF'00FF;
    word = (word * 100 + (word >> 16)) & 0x0000'FFFF'0000'FFFF;
    number = number * scale[count] + ((word * 10'000 + (word >> 32)) & 0xFFFF'FFFF);
    at += count;
    return count;
}

/// Reads the number at `at` into `value`, correctly rounded, and gives its end. If there is none, both stay.
///
/// fast_float's digit loops mispredict on the signs and lengths of noisy data, which was half the time of a large log.
/// Up to 15 digits and a power of ten are both exact as doubles, so the usual short decimal needs one division.
inline const char* readPlainNumber(const char* at, const char* end, char mark, double& value) {
    static constexpr std::array powers{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    static constexpr std::array signs{1.0, -1.0};
    if (std::endian::native == std::endian::little && end - at >= 32) {
        const unsigned negative = *at == '-' ? 1 : 0;
        const char* next = at + negative;
        std::uint64_t number = 0;
        const unsigned whole = appendDigits(next, number);
        unsigned decimals = 0;
        if (*next == mark) {
            decimals = appendDigits(++next, number);
            if (decimals == 8)
                decimals += appendDigits(next, number);
        }
        if (whole > 0 && whole < 8 && whole + decimals <= 15 && (*next | 0x20) != 'e') {
            value = signs[negative] * static_cast<double>(static_cast<std::int64_t>(number)) / powers[decimals];
            return next;
        }
    }
    return fast_float::from_chars_advanced(at, end, value, fast_float::parse_options(fast_float::general, mark)).ptr;
}

} // namespace twintrack
