#include "engine/formats/binary/field.h"

#include "engine/core/constants.h"
#include "engine/core/error.h"

#include <array>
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

template <class Number>
void readAs(std::span<double> values, const char* first, std::size_t stride) {
    for (std::size_t row = 0; row < values.size(); ++row) {
        Number number;
        std::memcpy(&number, first + row * stride, sizeof number);
        values[row] = static_cast<double>(number);
    }
}

struct NativeType {
    NumberType type;
    unsigned bits;
    void (*read)(std::span<double>, const char*, std::size_t);
};

constexpr auto nativeTypes = std::to_array<NativeType>({
    {NumberType::Float, 64, readAs<double>},
    {NumberType::Float, 32, readAs<float>},
    {NumberType::Signed, 64, readAs<std::int64_t>},
    {NumberType::Signed, 32, readAs<std::int32_t>},
    {NumberType::Signed, 16, readAs<std::int16_t>},
    {NumberType::Signed, 8, readAs<std::int8_t>},
    {NumberType::Unsigned, 64, readAs<std::uint64_t>},
    {NumberType::Unsigned, 32, readAs<std::uint32_t>},
    {NumberType::Unsigned, 16, readAs<std::uint16_t>},
    {NumberType::Unsigned, 8, readAs<std::uint8_t>},
});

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
    if (bitOffset == 0 && bigEndian == (std::endian::native == std::endian::big))
        for (const NativeType& native : nativeTypes)
            if (native.type == type && native.bits == bits)
                return native.read(values, records + byteOffset, stride);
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
