#include "engine/formats/binary/field.h"

#include "engine/core/constants.h"
#include "engine/core/error.h"

#include <bit>
#include <cmath>
#include <cstring>

namespace twintrack {
namespace {

double fromHalfPrecision(std::uint64_t raw) {
    const auto exponent = static_cast<int>(raw >> 10 & 0x1F);
    const auto fraction = static_cast<double>(raw & 0x3FF);
    const double size = exponent == 0    ? std::ldexp(fraction, -24)
                        : exponent == 31 ? notANumber
                                         : std::ldexp(fraction + 1024, exponent - 25);
    return (raw >> 15) != 0 ? -size : size;
}

template <class Unsigned, class Signed, class Float = Unsigned>
void readWhole(NumberType type, std::span<double> values, const char* first, std::size_t stride) {
    const auto readAs = [&](auto number) {
        for (std::size_t row = 0; row < values.size(); ++row) {
            std::memcpy(&number, first + row * stride, sizeof number);
            values[row] = static_cast<double>(number);
        }
    };
    if (type == NumberType::Float)
        readAs(Float());
    else if (type == NumberType::Signed)
        readAs(Signed());
    else
        readAs(Unsigned());
}

} // namespace

bool Field::isReadable() const {
    return bitOffset < 8 &&
           (type == NumberType::Float ? bits == 16 || bits == 32 || bits == 64 : bits >= 1 && bits <= 64);
}

std::uint64_t Field::rawIn(const char* record) const {
    const std::size_t size = endByte() - byteOffset;
    const auto byteOfWeight = [&](std::size_t weight) -> std::uint64_t {
        return static_cast<unsigned char>(record[byteOffset + (bigEndian ? size - 1 - weight : weight)]);
    };
    std::uint64_t raw = byteOfWeight(0) >> bitOffset;
    for (std::size_t weight = 1; weight < size; ++weight)
        raw |= byteOfWeight(weight) << (8 * weight - bitOffset);
    return raw & (~std::uint64_t{0} >> (64 - bits));
}

double Field::valueIn(const char* record) const {
    const std::uint64_t raw = rawIn(record);
    if (type == NumberType::Unsigned)
        return static_cast<double>(raw);
    if (type == NumberType::Signed)
        return static_cast<double>(static_cast<std::int64_t>(raw << (64 - bits)) >> (64 - bits));
    if (bits == 16)
        return fromHalfPrecision(raw);
    return bits == 32 ? std::bit_cast<float>(static_cast<std::uint32_t>(raw)) : std::bit_cast<double>(raw);
}

void Field::readInto(std::span<double> values, const char* records, std::size_t stride) const {
    const bool native = bitOffset == 0 && bigEndian == (std::endian::native == std::endian::big);
    if (native && bits == 64)
        readWhole<std::uint64_t, std::int64_t, double>(type, values, records + byteOffset, stride);
    else if (native && bits == 32)
        readWhole<std::uint32_t, std::int32_t, float>(type, values, records + byteOffset, stride);
    else if (native && bits == 16 && type != NumberType::Float)
        readWhole<std::uint16_t, std::int16_t>(type, values, records + byteOffset, stride);
    else if (bitOffset == 0 && bits == 8)
        readWhole<std::uint8_t, std::int8_t>(type, values, records + byteOffset, stride);
    else
        for (std::size_t row = 0; row < values.size(); ++row)
            values[row] = valueIn(records + row * stride);
}

Bytes Bytes::part(std::uint64_t offset, std::uint64_t size) const {
    if (offset > all.size() || size > all.size() - offset)
        throw InputError("byte {}: a block is cut off or damaged here. Copy or export the log again.",
                         placeInFile + offset);
    return {all.substr(offset, size), placeInFile + offset, bigEndian};
}

std::uint64_t Bytes::integer(std::uint64_t offset, unsigned size) const {
    return Field{.bits = 8 * size, .bigEndian = bigEndian}.rawIn(part(offset, size).all.data());
}

double Bytes::real(std::uint64_t offset) const {
    return std::bit_cast<double>(integer(offset, 8));
}

} // namespace twintrack
