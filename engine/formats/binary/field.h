#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace twintrack {

enum class NumberType : std::uint8_t { Unsigned, Signed, Float };

/// Where a number lies in a record: its bytes are taken in their order, shifted down by `bitOffset` and cut to `bits`.
struct Field {
    std::size_t byteOffset = 0;
    unsigned bitOffset = 0; ///< 0 to 7
    unsigned bits = 0;
    NumberType type = NumberType::Unsigned;
    bool bigEndian = false;

    [[nodiscard]] std::size_t endByte() const { return byteOffset + (std::size_t{bitOffset} + bits + 7) / 8; }
    /// Whether it has a size that its type can have. Only such a field may be read, from a record of endByte() bytes.
    [[nodiscard]] bool isReadable() const;

    [[nodiscard]] std::uint64_t rawIn(const char* record) const;
    [[nodiscard]] double valueIn(const char* record) const;
    /// From as many records, `stride` bytes apart, as `values` has room for.
    void readInto(std::span<double> values, const char* records, std::size_t stride) const;
};

/// Bytes that are read with their bounds checked. Past the end it throws InputError, naming the place in the file.
struct Bytes {
    std::string_view all;
    std::uint64_t placeInFile = 0;
    bool bigEndian = false;

    [[nodiscard]] Bytes part(std::uint64_t offset, std::uint64_t size) const;
    [[nodiscard]] std::uint64_t integer(std::uint64_t offset, unsigned size) const;
    [[nodiscard]] double real(std::uint64_t offset) const;
    /// Up to its first NUL.
    [[nodiscard]] std::string_view text() const { return all.substr(0, all.find('\0')); }
};

} // namespace twintrack
