#pragma once

#include "engine/formats/binary/field.h"
#include "engine/formats/input.h"

namespace twintrack {

/// Turns raw values into physical ones, in place. An empty one keeps them.
using Conversion = std::function<void(std::span<double>)>;

Conversion linearConversion(double offset, double factor);

/// A number in every record.
struct RecordChannel {
    std::string name;
    std::string unit;
    std::optional<Field> field; ///< empty: the raw value is the record's index
    Conversion conversion;
    std::optional<Field> invalidBit; ///< among the record's flags
};

/// Records of one size, with their flags either in them or apart.
struct Records {
    std::size_t count = 0;
    const char* first = nullptr;
    std::size_t stride = 0;
    const char* firstFlags = nullptr;
    std::size_t flagStride = 0;
};

/// A column for each channel, read on all cores. The caller has checked that every field lies within a record.
std::vector<Column> readRecords(const Records& records, std::span<const RecordChannel> channels, const Input& input,
                                const Job& job);

} // namespace twintrack
