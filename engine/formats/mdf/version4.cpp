// The tree of MDF 4: header, data groups, channel groups, channels; and the lists in which data is stored.

#include "engine/core/constants.h"
#include "engine/formats/mdf/block4.h"
#include "engine/formats/mdf/conversions.h"
#include "engine/formats/mdf/measurement.h"
#include "engine/formats/readers.h"

namespace twintrack {
namespace {

class Mdf4Parser {
public:
    explicit Mdf4Parser(std::string_view bytes) : file_{bytes}, conversions_(file_) {}

    Measurement parse() {
        measurement_.unfinalised = file_.all.starts_with("UnFinMF");
        todo_ = measurement_.unfinalised ? file_.integer(60, 2) : 0;
        measurement_.staleOffsets = (todo_ & StaleOffsets) != 0;
        const std::uint64_t first = Mdf4Block(file_, 64, "HD").link(0);
        if (isBeyondEnd(first))
            throw InputError(
                "it is cut off before the description of its channels, at byte {}. Copy or export the log again.",
                first);
        forChain(first, "DG", [&](const Mdf4Block& block) { measurement_.dataGroups.push_back(dataGroup(block)); });
        return std::move(measurement_);
    }

private:
    /// What a logger left undone.
    enum Todo : std::uint8_t { StaleLastLength = 0x04, StaleOffsets = 0x40 };
    enum ChannelKind : std::uint8_t { VariableLength = 1, Master = 2, VirtualMaster = 3, Virtual = 6 };

    bool isBeyondEnd(std::uint64_t place) {
        const bool beyond = place > file_.all.size() || file_.all.size() - place < 24;
        measurement_.cutOff = measurement_.cutOff || beyond;
        return beyond;
    }

    /// The first link of each block leads to the next.
    void forChain(std::uint64_t place, std::string_view kind, const std::function<void(const Mdf4Block&)>& use) {
        while (place != 0 && !isBeyondEnd(place)) {
            measurement_.visit(place);
            const Mdf4Block block(file_, place, kind);
            use(block);
            place = block.link(0);
        }
    }

    MdfDataGroup dataGroup(const Mdf4Block& block) {
        MdfDataGroup group{block.place, static_cast<unsigned>(block.data.integer(0, 1))};
        if (group.idBytes > 8)
            throw InputError("byte {}: the data group is damaged. Copy or export the log again.", block.place);
        forChain(block.link(1), "CG", [&](const Mdf4Block& each) { group.groups.push_back(channelGroup(each)); });
        group.data = dataAt(block.link(2), group.flags);
        return group;
    }

    MdfData dataAt(std::uint64_t place, std::optional<MdfData>& flags) {
        MdfData data;
        if (place != 0 && !isBeyondEnd(place) && Mdf4Block(file_, place).kind == "HL")
            place = Mdf4Block(file_, place).link(0);
        if (place == 0 || isBeyondEnd(place))
            return data;
        const std::string_view kind = Mdf4Block(file_, place).kind;
        if (kind == "LD" || kind == "DV")
            flags.emplace();
        bool whole = true;
        const auto addListed = [&](const Mdf4Block& list) {
            const std::size_t count = kind == "LD" ? list.data.integer(4, 4) : list.linkCount() - 1;
            const bool hasFlags = kind == "LD" && list.data.integer(0, 4) >> 31 != 0;
            for (std::size_t index = 0; index < count && whole; ++index) {
                whole = addPiece(data, list.link(1 + index));
                if (hasFlags)
                    addPiece(*flags, list.link(1 + count + index));
            }
        };
        if (kind == "DL" || kind == "LD")
            forChain(place, kind, addListed);
        else
            addPiece(data, place);
        if ((todo_ & StaleLastLength) != 0 && !data.empty() && !data.back().inflatedSize)
            extendToNextBlock(data.back().stored);
        return data;
    }

    /// False if the file ends here.
    bool addPiece(MdfData& data, std::uint64_t place) {
        if (place == 0 || isBeyondEnd(place))
            return place == 0;
        const Mdf4Block block(file_, place);
        measurement_.cutOff = measurement_.cutOff || (block.cutOff && (todo_ & StaleLastLength) == 0);
        if (block.kind == "DT" || block.kind == "SD" || block.kind == "DV" || block.kind == "DI") {
            data.push_back({block.data});
        } else if (block.kind != "DZ") {
            throw InputError(
                "byte {}: a block of data should start here, so the file is damaged. Copy or export the log again.",
                place);
        } else if (!block.cutOff) {
            const std::uint64_t method = block.data.integer(2, 1);
            if (method > 1)
                throw InputError("byte {}: the block is compressed with a method of MDF 4.3. Save the log as version "
                                 "4.2 or earlier.",
                                 place);
            data.push_back({block.data.part(24, block.data.integer(16, 8)), block.data.integer(8, 8),
                            static_cast<std::uint32_t>(method == 1 ? block.data.integer(4, 4) : 0)});
        }
        return !block.cutOff;
    }

    /// The block that was being written when the logger stopped runs to the next block, or to the end of the file.
    void extendToNextBlock(Bytes& data) const {
        const auto isCapital = [](char each) { return each >= 'A' && each <= 'Z'; };
        std::size_t end = data.placeInFile;
        for (; (end = file_.all.find("##", end)) != std::string_view::npos; ++end) {
            const std::string_view start = file_.all.substr(end, 8);
            if (end % 8 == 0 && start.size() == 8 && isCapital(start[2]) && isCapital(start[3]) &&
                start.substr(4) == std::string_view("\0\0\0\0", 4))
                break;
        }
        data.all = file_.all.substr(data.placeInFile, end - data.placeInFile);
    }

    MdfChannelGroup channelGroup(const Mdf4Block& block) {
        const std::uint64_t flags = block.data.integer(16, 2);
        MdfChannelGroup group{.place = block.place,
                              .recordId = block.data.integer(0, 8),
                              .dataBytes = block.data.integer(24, 4),
                              .flagBytes = block.data.integer(28, 4),
                              .variableLength = (flags & 1) != 0,
                              .busEvents = (flags & 4) != 0, // with no signals described in them
                              .timeGroup = (flags & 8) != 0 ? block.link(6) : 0};
        if (!measurement_.unfinalised)
            group.records = block.data.integer(8, 8);
        if (!group.variableLength)
            addChannels(group, block.link(1), 0);
        return group;
    }

    void addChannels(MdfChannelGroup& group, std::uint64_t first, int depth) {
        constexpr int deepestStructure = 16;
        forChain(first, "CN", [&](const Mdf4Block& block) {
            const std::uint64_t parts = block.link(1);
            if (parts != 0 && Mdf4Block(file_, parts).kind == "CN" && depth < deepestStructure)
                addChannels(group, parts, depth + 1);
            else
                addChannel(group, block);
        });
    }

    void addChannel(MdfChannelGroup& group, const Mdf4Block& block) {
        const std::uint64_t kind = block.data.integer(0, 1);
        const std::uint64_t type = block.data.integer(2, 1); // unsigned, signed, float: each little, then big
        const std::uint64_t flags = block.data.integer(12, 4);
        const Field field{block.data.integer(4, 4), static_cast<unsigned>(block.data.integer(3, 1)),
                          static_cast<unsigned>(block.data.integer(8, 4)),
                          type < 2 || type > 5 ? NumberType::Unsigned
                          : type < 4           ? NumberType::Signed
                                               : NumberType::Float,
                          type <= 5 && type % 2 == 1};
        RecordChannel channel{mdf4Text(file_, block.link(2)), mdf4Text(file_, block.link(6))};
        if (channel.name.ends_with("CAN_DataFrame.DataBytes"))
            return setPayload(group, block, field, kind == VariableLength);
        if (type > 5 || kind == VariableLength)
            return group.busEvents ? void() : measurement_.notNumbers.add(channel.name);

        if (kind != VirtualMaster && kind != Virtual)
            channel.field = field;
        try {
            channel.conversion = conversions_.at(block.link(4));
        } catch (const InputError&) {
            return measurement_.unconvertible.add(channel.name);
        }
        if (block.link(6) == 0 && block.link(4) != 0)
            channel.unit = mdf4Text(file_, Mdf4Block(file_, block.link(4)).link(1));
        if ((flags & 1) != 0) // no value is valid
            channel.conversion = conversionBy([](double) { return notANumber; });
        const std::optional<std::uint64_t> invalidBit =
            (flags & 2) != 0 ? std::optional(block.data.integer(16, 4)) : std::nullopt;
        if (block.link(1) != 0)
            return addArray(group, channel, invalidBit, Mdf4Block(file_, block.link(1)));
        channel.invalidBit = flagField(invalidBit, 0);
        measurement_.addChannel(group, std::move(channel),
                                (kind == Master || kind == VirtualMaster) && block.data.integer(1, 1) <= 1);
    }

    static std::optional<Field> flagField(std::optional<std::uint64_t> bit, std::uint64_t further) {
        return bit ? std::optional(Field{(*bit + further) / 8, static_cast<unsigned>((*bit + further) % 8), 1})
                   : std::nullopt;
    }

    /// A small array within the record, such as four wheel speeds, gives a channel for each element.
    void addArray(MdfChannelGroup& group, const RecordChannel& channel, std::optional<std::uint64_t> invalidBit,
                  const Mdf4Block& array) {
        constexpr std::uint64_t largestArray = 64;
        if (array.kind != "CA" || array.data.integer(1, 1) != 0 || array.link(0) != 0 || !channel.field)
            return measurement_.notNumbers.add(channel.name);
        std::uint64_t elements = 1;
        for (std::uint64_t dimension = 0; dimension < array.data.integer(2, 2) && elements <= largestArray; ++dimension)
            elements *= std::min(array.data.integer(16 + 8 * dimension, 8), largestArray + 1);
        if (elements > largestArray)
            return measurement_.notNumbers.add(channel.name);
        for (std::uint64_t index = 0; index < elements; ++index) {
            RecordChannel element = channel;
            element.name = fmt::format("{}[{}]", channel.name, index);
            element.field->byteOffset += index * array.data.integer(8, 4);
            element.invalidBit = flagField(invalidBit, index * array.data.integer(12, 4));
            measurement_.addChannel(group, std::move(element), false);
        }
    }

    void setPayload(MdfChannelGroup& group, const Mdf4Block& block, const Field& field, bool byOffset) {
        if (field.endByte() > group.dataBytes || (byOffset && !field.isReadable()))
            throw InputError(
                "byte {}: the CAN data lies outside its record, so the file is damaged. Export the log again.",
                block.place);
        group.payload = {field, byOffset};
        const std::uint64_t place = block.link(5);
        std::optional<MdfData> flags;
        if (byOffset && place != 0 && !isBeyondEnd(place) && Mdf4Block(file_, place).kind == "CG")
            group.payload->group = place;
        else if (byOffset)
            group.payload->data = dataAt(place, flags);
    }

    Bytes file_;
    Mdf4Conversions conversions_;
    Measurement measurement_;
    std::uint64_t todo_ = 0;
};

} // namespace

bool isMdf4(const Input& input) {
    return input.bytes.starts_with("MDF     4") || input.bytes.starts_with("UnFinMF 4");
}

Source readMdf4(const Input& input) {
    Measurement measurement = Mdf4Parser(input.bytes).parse();
    return readMeasurement(measurement, input);
}

} // namespace twintrack
