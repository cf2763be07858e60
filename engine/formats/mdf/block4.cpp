#include "engine/formats/mdf/block4.h"

#include "engine/core/constants.h"
#include "engine/formats/mdf/conversions.h"
#include "engine/formats/text/text.h"
#include "engine/formats/xml.h"

#include <algorithm>

namespace twintrack {
namespace {

struct RangeEntry {
    double least = 0;
    double most = 0;
    Conversion conversion;
};

Conversion constantConversion(double constant) {
    return conversionBy([constant](double) { return constant; });
}

/// The last entry is for values in no range. Where two ranges meet, the value belongs to the one that starts there.
Conversion rangeConversion(std::vector<RangeEntry> entries) {
    return conversionBy([ranges = std::make_shared<const std::vector<RangeEntry>>(std::move(entries))](double value) {
        const RangeEntry* match = &ranges->back();
        for (const RangeEntry& entry : std::span(*ranges).first(ranges->size() - 1))
            if (entry.least <= value && value <= entry.most) {
                match = &entry;
                if (value < entry.most || entry.least == entry.most)
                    break;
            }
        if (match->conversion)
            match->conversion({&value, 1});
        return value;
    });
}

} // namespace

Mdf4Block::Mdf4Block(const Bytes& file, std::uint64_t start, std::string_view expected) : place(start) {
    constexpr std::uint64_t headerBytes = 24;
    const Bytes header = file.part(place, headerBytes);
    kind = header.all.substr(2, 2);
    const std::uint64_t size = header.integer(8, 8);
    const std::uint64_t count = header.integer(16, 8);
    if (!header.all.starts_with("##") || (!expected.empty() && kind != expected) || size < headerBytes ||
        count > (size - headerBytes) / 8)
        throw InputError(
            "byte {}: no sound {}{}block starts here, so the file is damaged. Copy or export the log again.", place,
            expected, expected.empty() ? "" : " ");
    links = file.part(place + headerBytes, 8 * count);
    const std::uint64_t dataStart = place + headerBytes + 8 * count;
    cutOff = size > file.all.size() - place;
    data = file.part(dataStart, (cutOff ? file.all.size() : place + size) - dataStart);
}

std::string mdf4Text(const Bytes& file, std::uint64_t place) {
    constexpr std::size_t longestText = 4096;
    if (place == 0)
        return {};
    const Mdf4Block block(file, place);
    std::string_view content = Bytes{block.data.all.substr(0, longestText)}.text();
    if (block.kind != "MD" || !trimmed(content).starts_with('<'))
        return decodeText(trimmed(content), "UTF-8");
    std::string found;
    try {
        parseXml([&] { return std::exchange(content, {}); },
                 {.close = [&](std::string_view name, std::string_view text) {
                     if (name == "TX" && found.empty())
                         found = trimmed(text);
                 }});
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): the text stands first, and the rest does not matter
    }
    return found;
}

Conversion Mdf4Conversions::at(std::uint64_t place, int depth) {
    constexpr int deepestConversion = 4;
    if (depth > deepestConversion)
        throw InputError("conversions refer to each other in a circle");
    if (place != 0 && !known_.contains(place))
        known_.emplace(place, parse(Mdf4Block(file_, place, "CC"), depth));
    return known_[place];
}

Conversion Mdf4Conversions::parse(const Mdf4Block& block, int depth) {
    enum Kind { Identity, Linear, Rational, Formula, Interpolated, Stepped, Ranges, Words, RangeWords, BitWords = 11 };
    const auto value = [&](std::size_t index) { return block.data.real(24 + 8 * index); };
    std::vector<double> values;
    values.reserve(block.data.integer(6, 2));
    for (std::size_t index = 0; index < block.data.integer(6, 2); ++index)
        values.push_back(value(index));
    switch (const std::uint64_t kind = block.data.integer(0, 1)) {
    case Identity:
    case BitWords:
        return {};
    case Linear:
        return linearConversion(value(0), value(1));
    case Rational:
        return rationalConversion({value(0), value(1), value(2), value(3), value(4), value(5)});
    case Formula:
        return formulaConversion(mdf4Text(file_, block.link(4)));
    case Interpolated:
    case Stepped:
        return tableConversion(values, kind == Interpolated);
    case Ranges: {
        std::vector<RangeEntry> entries;
        for (std::size_t first = 0; first + 3 < values.size(); first += 3)
            entries.push_back({values[first], values[first + 1], constantConversion(values[first + 2])});
        entries.push_back({0, 0, constantConversion(value(3 * entries.size()))});
        return rangeConversion(std::move(entries));
    }
    case Words:
    case RangeWords:
        return parseWordTable(block, values, kind == Words ? 1 : 2, depth);
    default:
        throw InputError("unknown conversion {}", kind);
    }
}

/// Where all values have words, as for a gear, the raw value is the number. Where some are scaled, a word such as
/// "sensor fault" stands for no value.
Conversion Mdf4Conversions::parseWordTable(const Mdf4Block& block, const std::vector<double>& keys,
                                           std::size_t keysPerEntry, int depth) {
    const std::size_t count = keys.size() / keysPerEntry;
    std::vector<RangeEntry> entries;
    bool scaled = false;
    for (std::size_t index = 0; index <= count; ++index) {
        const std::uint64_t place = block.link(4 + index);
        const bool converts = place != 0 && Mdf4Block(file_, place).kind == "CC";
        RangeEntry entry{.conversion = converts ? at(place, depth + 1) : constantConversion(notANumber)};
        scaled = scaled || (converts && entry.conversion);
        if (index < count) {
            entry.least = keys[index * keysPerEntry];
            entry.most = keys[(index + 1) * keysPerEntry - 1];
        }
        entries.push_back(std::move(entry));
    }
    return scaled ? rangeConversion(std::move(entries)) : Conversion();
}

} // namespace twintrack
