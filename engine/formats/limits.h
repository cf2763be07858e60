#pragma once

#include "engine/core/error.h"

#include <cstdint>

namespace twintrack {

// A fuzzer has little memory and time, so it meets the same checks at smaller sizes.
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
inline constexpr std::uint64_t limitScale = 1'000;
#else
inline constexpr std::uint64_t limitScale = 1'000'000'000;
#endif

inline constexpr std::uint64_t maxFileBytes = 32'000'000'000;
inline constexpr std::uint64_t maxUnpackedBytes = 16 * limitScale;
inline constexpr std::uint64_t maxValues = 2 * limitScale;
inline constexpr std::uint64_t maxChannels = 100'000;

/// Adds up what a file asks for, before the memory is taken, and throws InputError past a limit.
class Allowance {
public:
    void takeColumns(std::uint64_t columns, std::uint64_t rows) {
        if (columns > maxChannels - channels_)
            throw InputError("it has more than {} channels, which is the limit. Export only the channels you need.",
                             maxChannels);
        channels_ += columns;
        takeValues(columns, rows);
    }

    void takeValues(std::uint64_t columns, std::uint64_t rows) {
        if (columns > 0 && rows > (maxValues - values_) / columns)
            throw InputError("it holds more than {} values, which is the limit. Export a shorter stretch or fewer "
                             "channels.",
                             maxValues);
        values_ += columns * rows;
    }

    void takeUnpacked(std::uint64_t bytes) {
        if (bytes > maxUnpackedBytes - unpacked_)
            throw InputError("it unpacks to more than {} GB, which is the limit. Export a shorter stretch or fewer "
                             "channels.",
                             maxUnpackedBytes / 1'000'000'000);
        unpacked_ += bytes;
    }

private:
    std::uint64_t channels_ = 0;
    std::uint64_t values_ = 0;
    std::uint64_t unpacked_ = 0;
};

} // namespace twintrack
