#include "engine/formats/mdf/measurement.h"

#include "engine/core/english.h"
#include "engine/formats/can/decoder.h"

#include <libdeflate.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace twintrack {
namespace {

/// Bytes that lie in the file, or had to be put together.
struct Gathered {
    std::string_view bytes;
    std::unique_ptr<char[]> owned;
};

void untranspose(std::span<char> bytes, std::size_t columns) {
    const std::size_t rows = bytes.size() / columns;
    const std::vector<char> stored(bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(rows * columns));
    constexpr std::size_t tile = 64;
    for (std::size_t first = 0; first < rows; first += tile)
        for (std::size_t column = 0; column < columns; ++column)
            for (std::size_t row = first; row < std::min(first + tile, rows); ++row)
                bytes[row * columns + column] = stored[column * rows + row];
}

void inflatePiece(const MdfPiece& piece, std::span<char> into) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (libdeflate_zlib_decompress(inflater.get(), piece.stored.all.data(), piece.stored.all.size(), into.data(),
                                   into.size(), nullptr) != LIBDEFLATE_SUCCESS)
        throw InputError("byte {}: a compressed block is damaged. Copy or export the log again.",
                         piece.stored.placeInFile);
    if (piece.transposedColumns > 1)
        untranspose(into, piece.transposedColumns);
}

class MeasurementReader {
public:
    MeasurementReader(Measurement& measurement, const Input& input) : measurement_(measurement), input_(input) {}

    Source read() {
        const auto count = static_cast<double>(measurement_.dataGroups.size());
        double done = 0;
        for (const MdfDataGroup& dataGroup : measurement_.dataGroups) {
            readDataGroup(dataGroup, input_.job.part(done / count, (done + 1) / count));
            ++done;
        }
        joinGroupsToTheirTime();
        if (decoder_)
            decoder_->finish(source_);
        if (undecodedFrames_ > 0)
            source_.notes.push_back(english(
                "It holds {} raw CAN frames. To see their signals, name the DBC file that defines them (--dbc FILE).",
                undecodedFrames_));
        if (measurement_.unfinalised)
            source_.notes.push_back(
                english("The logger did not finalise this file, so its records were counted from the data."));
        if (measurement_.cutOff)
            source_.notes.push_back(english("The file is cut off. Its whole records up to there were read."));
        measurement_.notNumbers.noteIn(source_, english("they are text, bytes or large arrays"));
        measurement_.unconvertible.noteIn(source_, english("their conversion to physical values cannot be understood"));
        otherEvents_.noteIn(source_, english("they are bus events other than CAN data"));
        return std::move(source_);
    }

private:
    using RecordsByGroup = std::map<std::uint64_t, std::string_view>;

    Gathered gather(const MdfData& data, const Job& job) {
        if (data.size() == 1 && !data[0].inflatedSize)
            return {data[0].stored.all};
        std::vector<std::size_t> starts{0};
        for (const MdfPiece& piece : data) {
            measurement_.allowance.takeUnpacked(piece.inflatedSize.value_or(piece.stored.all.size()));
            starts.push_back(starts.back() + piece.inflatedSize.value_or(piece.stored.all.size()));
        }
        Gathered gathered{.owned = std::make_unique_for_overwrite<char[]>(starts.back())};
        gathered.bytes = {gathered.owned.get(), starts.back()};
        parallelWithProgress(data.size(), job, [&](std::size_t index) {
            const std::span<char> into(gathered.owned.get() + starts[index], starts[index + 1] - starts[index]);
            if (data[index].inflatedSize)
                inflatePiece(data[index], into);
            else
                std::ranges::copy(data[index].stored.all, into.begin());
            input_.release(data[index].stored.all);
        });
        return gathered;
    }

    /// Sorts mixed records by their channel group.
    std::vector<std::string> separate(const MdfDataGroup& dataGroup, std::string_view data, const Job& job) {
        std::map<std::uint64_t, std::size_t> indexOfId;
        std::optional<std::uint64_t> expected = 0;
        for (std::size_t index = 0; index < dataGroup.groups.size(); ++index) {
            const MdfChannelGroup& group = dataGroup.groups[index];
            indexOfId[group.recordId] = index;
            expected = expected && group.records && !group.variableLength ? std::optional(*expected + *group.records)
                                                                          : std::nullopt;
        }
        measurement_.allowance.takeUnpacked(data.size());
        std::vector<std::string> sorted(dataGroup.groups.size());
        const Field id{.bits = 8 * dataGroup.idBytes};
        std::string_view rest = data;
        for (std::uint64_t record = 0; !rest.empty() && record != expected; ++record) {
            if (record % 0x40000 == 0)
                job.report(1 - static_cast<double>(rest.size()) / static_cast<double>(data.size()));
            const auto found =
                rest.size() < dataGroup.idBytes ? indexOfId.end() : indexOfId.find(id.rawIn(rest.data()));
            if (found == indexOfId.end()) {
                if (rest.find_first_not_of(rest.front() == '\0' ? '\0' : '\xFF') !=
                    std::string_view::npos) // else never written
                    source_.notes.push_back(english(
                        "The data group at byte {} is damaged after {} records. Its last {} bytes are left out.",
                        dataGroup.place, record, rest.size()));
                break;
            }
            rest.remove_prefix(dataGroup.idBytes);
            const MdfChannelGroup& group = dataGroup.groups[found->second];
            const std::uint64_t size = !group.variableLength ? group.dataBytes + group.flagBytes
                                       : rest.size() < 4     ? 4
                                                             : 4 + Bytes{rest}.integer(0, 4);
            if (size + dataGroup.trailingIdBytes > rest.size()) {
                measurement_.cutOff = true;
                break;
            }
            sorted[found->second] += rest.substr(0, size);
            rest.remove_prefix(size + dataGroup.trailingIdBytes);
        }
        return sorted;
    }

    void readDataGroup(const MdfDataGroup& dataGroup, const Job& job) {
        if (dataGroup.groups.size() > 1 && dataGroup.idBytes == 0)
            throw InputError("byte {}: the data group mixes records without marking them. Export the log again.",
                             dataGroup.place);
        const Gathered data = gather(dataGroup.data, job.part(0, 0.3));
        const Gathered flags = dataGroup.flags ? gather(*dataGroup.flags, job.part(0.3, 0.3)) : Gathered();
        const std::vector<std::string> sorted =
            dataGroup.idBytes > 0 ? separate(dataGroup, data.bytes, job.part(0.3, 0.5)) : std::vector<std::string>();
        RecordsByGroup bytes;
        for (std::size_t index = 0; index < dataGroup.groups.size(); ++index)
            bytes[dataGroup.groups[index].place] = dataGroup.idBytes > 0 ? sorted[index] : data.bytes;

        const double share = 0.5 / static_cast<double>(std::max<std::size_t>(bytes.size(), 1));
        double done = 0.5;
        for (const MdfChannelGroup& group : dataGroup.groups) {
            if (!group.variableLength && !group.channels.empty())
                readGroup(group, recordsOf(group, bytes[group.place], dataGroup.flags ? &flags : nullptr), bytes,
                          job.part(done, done + share));
            done += share;
        }
    }

    Records recordsOf(const MdfChannelGroup& group, std::string_view bytes, const Gathered* flagsApart) {
        const std::size_t stride = group.dataBytes + (flagsApart == nullptr ? group.flagBytes : 0);
        const std::uint64_t present = stride == 0 ? group.records.value_or(0) : bytes.size() / stride;
        Records records{std::min(present, group.records.value_or(present)), bytes.data(), stride};
        if (group.records ? present < *group.records : present * stride < bytes.size())
            measurement_.cutOff = true;
        if (records.count == 0 || group.flagBytes == 0)
            return records;
        if (flagsApart == nullptr) {
            records.firstFlags = bytes.data() + group.dataBytes;
            records.flagStride = stride;
        } else if (!flagsApart->bytes.empty()) {
            if (flagsApart->bytes.size() / group.flagBytes < records.count)
                throw InputError("byte {}: the channel group says for only some records whether they are valid. Export "
                                 "the log again.",
                                 group.place);
            records.firstFlags = flagsApart->bytes.data();
            records.flagStride = group.flagBytes;
        }
        return records;
    }

    void readGroup(const MdfChannelGroup& group, const Records& records, const RecordsByGroup& bytes, const Job& job) {
        if (records.count == 0)
            return;
        if (group.busEvents && !group.payload)
            return otherEvents_.add(group.channels.back().name.substr(0, group.channels.back().name.find('.')));
        measurement_.allowance.takeValues(group.channels.size(), records.count);
        Table table{readRecords(records, group.channels, input_, job), group.timeChannel};
        if (group.payload && !input_.options.dbc.empty())
            return decodeFrames(group, table, records, bytes, job.part(1, 1));
        undecodedFrames_ += group.payload ? records.count : 0;
        tableOfGroup_[group.place] = source_.tables.size();
        if (group.timeGroup != 0)
            timeGroupOfTable_[source_.tables.size()] = group.timeGroup;
        source_.tables.push_back(std::move(table));
    }

    void decodeFrames(const MdfChannelGroup& group, const Table& table, const Records& records,
                      const RecordsByGroup& bytes, const Job& job) {
        const auto member = [&](std::string_view name) {
            const auto found =
                std::ranges::find_if(table.columns, [&](const Column& column) { return column.name.ends_with(name); });
            return found == table.columns.end() ? Samples() : found->values;
        };
        const auto wholeAt = [](const Samples& values, std::size_t row, std::uint32_t otherwise) {
            return !values.empty() && values[row] >= 0 && values[row] <= 0xFFFF'FFFF
                       ? static_cast<std::uint32_t>(values[row])
                       : otherwise;
        };
        const Samples ids = member(".ID");
        const Samples extended = member(".IDE");
        const Samples buses = member(".BusChannel");
        const Samples lengths = member(".DataLength").empty() ? member(".DLC") : member(".DataLength");
        const bool lengthsAreCodes = member(".DataLength").empty();
        if (ids.empty() || !table.timeColumn)
            throw InputError("byte {}: its CAN frames have no identifier or no time. Export the log again.",
                             group.place);
        if (!decoder_)
            decoder_.emplace(input_);

        const MdfPayload& payload = *group.payload;
        const Gathered own = gather(payload.data, job);
        const std::string_view heap = bytes.contains(payload.group) ? bytes.at(payload.group) : own.bytes;
        std::uint64_t next = 0;
        for (std::size_t row = 0; row < records.count; ++row) {
            if (row % 0x10000 == 0)
                job.throwIfCancelled();
            const char* record = records.first + row * records.stride;
            std::string_view data(record + payload.field.byteOffset, payload.field.bits / 8);
            if (payload.byOffset) {
                const std::uint64_t offset = measurement_.staleOffsets ? next : payload.field.rawIn(record);
                if (offset > heap.size() || heap.size() - offset < 4) {
                    measurement_.cutOff = true;
                    continue;
                }
                data = heap.substr(offset + 4, Bytes{heap}.integer(offset, 4));
                next = offset + 4 + data.size();
            }
            const std::uint32_t length = wholeAt(lengths, row, 64);
            const std::uint32_t id = wholeAt(ids, row, 0);
            const std::string bus = std::to_string(wholeAt(buses, row, 0));
            decoder_->add({table.columns[*table.timeColumn].values[row], bus,
                           wholeAt(extended, row, 0) != 0 || id > 0x7FF ? id | extendedCanId : id,
                           data.substr(0, lengthsAreCodes && length > 8 ? 64 : length)});
        }
    }

    /// Version 4.2 can store each channel as a group of its own, apart from its time.
    void joinGroupsToTheirTime() {
        for (const auto& [index, timeGroup] : timeGroupOfTable_) {
            if (!tableOfGroup_.contains(timeGroup) || timeGroupOfTable_.contains(tableOfGroup_[timeGroup]))
                continue;
            std::vector<Column>& columns = source_.tables[index].columns;
            std::vector<Column>& timed = source_.tables[tableOfGroup_[timeGroup]].columns;
            if (columns.front().values.size() == timed.front().values.size())
                std::ranges::move(std::exchange(columns, {}), std::back_inserter(timed));
        }
        std::erase_if(source_.tables,
                      [](const Table& table) { return table.columns.size() <= (table.timeColumn ? 1U : 0U); });
    }

    Measurement& measurement_;
    const Input& input_;
    Source source_;
    std::optional<CanDecoder> decoder_;
    std::size_t undecodedFrames_ = 0;
    LeftOut otherEvents_;
    std::map<std::uint64_t, std::size_t> tableOfGroup_;
    std::map<std::size_t, std::uint64_t> timeGroupOfTable_;
};

} // namespace

void Measurement::visit(std::uint64_t place) {
    if (!visited.insert(place).second)
        throw InputError("byte {}: its blocks link in a circle, so it is damaged. Copy or export the log again.",
                         place);
}

void Measurement::addChannel(MdfChannelGroup& group, RecordChannel channel, bool isTime) {
    allowance.takeColumns(1, 0);
    if (channel.field && !channel.field->isReadable())
        return notNumbers.add(channel.name);
    if (channel.field && channel.field->endByte() > group.dataBytes)
        throw InputError(
            "byte {}: channel \"{}\" lies outside its record, so the file is damaged. Export the log again.",
            group.place, channel.name);
    if (channel.invalidBit && channel.invalidBit->endByte() > group.flagBytes)
        channel.invalidBit.reset();
    if (isTime) {
        group.timeChannel = group.channels.size();
        channel.unit = channel.unit.empty() ? "s" : channel.unit;
    }
    group.channels.push_back(std::move(channel));
}

Source readMeasurement(Measurement& measurement, const Input& input) {
    return MeasurementReader(measurement, input).read();
}

} // namespace twintrack
