// CarMaker's results: a 16-byte header, then records that the info file beside it describes.

#include "engine/core/english.h"
#include "engine/formats/binary/records.h"
#include "engine/formats/limits.h"
#include "engine/formats/readers.h"
#include "engine/formats/text/cell.h"
#include "engine/formats/text/text.h"

#include <map>

namespace twintrack {
namespace {

constexpr std::size_t ergHeaderBytes = 16;

using InfoFile = std::map<std::string, std::string>;

InfoFile readInfoFile(const Input& input) {
    std::filesystem::path file = input.file.string() + ".info";
    std::error_code absent;
    if (const auto other = std::filesystem::path(input.file).replace_extension(".info");
        !exists(file, absent) && exists(other, absent))
        file = other;
    std::string text;
    try {
        text = decodeText(input.readCompanion(file));
    } catch (const InputError&) {
        throw InputError("its channels are described in {}, which cannot be opened. Copy that file beside it.",
                         file.filename().string());
    }
    InfoFile info;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        if (const std::size_t equals = line.find('='); equals != std::string_view::npos)
            info.emplace(trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1)));
    }
    return info;
}

std::optional<Field> ergField(std::string_view type) {
    static const std::map<std::string_view, std::pair<NumberType, unsigned>> types{
        {"Double", {NumberType::Float, 64}},    {"Float", {NumberType::Float, 32}},
        {"LongLong", {NumberType::Signed, 64}}, {"ULongLong", {NumberType::Unsigned, 64}},
        {"Long", {NumberType::Signed, 32}},     {"ULong", {NumberType::Unsigned, 32}},
        {"Int", {NumberType::Signed, 32}},      {"UInt", {NumberType::Unsigned, 32}},
        {"Short", {NumberType::Signed, 16}},    {"UShort", {NumberType::Unsigned, 16}},
        {"Char", {NumberType::Signed, 8}},      {"UChar", {NumberType::Unsigned, 8}}};
    const auto found = types.find(type);
    return found == types.end() ? std::nullopt
                                : std::optional(Field{.bits = found->second.second, .type = found->second.first});
}

struct ErgRecord {
    std::vector<RecordChannel> channels;
    std::size_t size = 0;
};

ErgRecord describeErgRecord(InfoFile& info, bool bigEndian) {
    ErgRecord record;
    for (int index = 1; info.contains(fmt::format("File.At.{}.Type", index)); ++index) {
        const std::string name = info[fmt::format("File.At.{}.Name", index)];
        const std::string type = info[fmt::format("File.At.{}.Type", index)];
        if (type.size() > 1 && isDigit(type[0]) && trimmed(type.substr(1)).starts_with("Byte")) { // padding
            record.size += static_cast<std::size_t>(type[0] - '0');
            continue;
        }
        std::optional<Field> field = ergField(type);
        if (!field || name.empty())
            throw InputError("File.At.{} in its info file has no name or an unknown type. Export the results again.",
                             index);
        field->byteOffset = record.size;
        field->bigEndian = bigEndian;
        record.size = field->endByte();
        const auto property = [&](std::string_view key) { return info[fmt::format("Quantity.{}.{}", name, key)]; };
        record.channels.push_back({name, property("Unit"), field,
                                   linearConversion(parseNumber(property("Offset")).value_or(0),
                                                    parseNumber(property("Factor")).value_or(1))});
    }
    return record;
}

} // namespace

bool isErg(const Input& input) {
    return input.bytes.starts_with("CM-ERG");
}

Source readErg(const Input& input) {
    InfoFile info = readInfoFile(input);
    const bool bigEndian = info["File.ByteOrder"] == "BigEndian";
    const ErgRecord record = describeErgRecord(info, bigEndian);
    const std::uint64_t statedSize = Bytes{input.bytes, 0, bigEndian}.part(0, ergHeaderBytes).integer(10, 2);
    if (record.channels.empty() || statedSize != record.size % 0x10000)
        throw InputError(
            "its records have {} bytes, but its info file describes {}. Use the info file that was written with it.",
            statedSize, record.size);

    const std::string_view data = input.bytes.substr(ergHeaderBytes);
    const Records records{data.size() / record.size, data.data(), record.size};
    Allowance().takeColumns(record.channels.size(), records.count);
    Source source;
    if (data.size() % record.size != 0)
        source.notes.push_back(english("The file is cut off in record {}, which is left out.", records.count + 1));
    if (records.count == 0)
        return source;
    Table& table = source.tables.emplace_back(Table{readRecords(records, record.channels, input, input.job)});
    for (std::size_t index = 0; index < table.columns.size(); ++index)
        if (table.columns[index].name == "Time")
            table.timeColumn = index;
    return source;
}

} // namespace twintrack
