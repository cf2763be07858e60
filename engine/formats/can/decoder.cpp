#include "engine/formats/can/decoder.h"

#include "engine/core/constants.h"
#include "engine/core/english.h"
#include "engine/formats/tally.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

/// J1939 leaves out the priority, the sender and, for groups that are sent to one node, the receiver.
std::uint32_t parameterGroupOf(std::uint32_t id) {
    const std::uint32_t group = id >> 8 & 0x3'FFFF;
    return (group >> 8 & 0xFF) < 240 ? group & 0x3'FF00 : group;
}

bool liesIn(const CanSignal& signal, std::string_view data) {
    return signal.field.isReadable() && signal.field.endByte() <= data.size();
}

bool isSelected(const CanMessage& message, const CanSignal& signal, std::string_view data) {
    constexpr int deepestMultiplexing = 8;
    const CanSignal* inner = &signal;
    for (int depth = 0; depth < deepestMultiplexing; ++depth) {
        if (!inner->selector)
            return inner->selectedBy.empty();
        const CanSignal& selector = message.contents[*inner->selector];
        if (!liesIn(selector, data))
            return false;
        const std::uint64_t value = selector.field.rawIn(data.data());
        if (std::ranges::none_of(inner->selectedBy,
                                 [&](const auto& range) { return range.first <= value && value <= range.second; }))
            return false;
        inner = &selector;
    }
    return false;
}

/// J1939 sends a top byte of 0xFE for "error" and 0xFF for "not available".
bool isJ1939Gap(const Field& field, std::string_view data) {
    return field.type == NumberType::Unsigned && field.bits % 8 == 0 &&
           field.rawIn(data.data()) >> (field.bits - 8) >= 0xFE;
}

} // namespace

CanDecoder::CanDecoder(const Input& input) : dbcName_(input.options.dbc.filename().string()) {
    if (input.options.dbc.empty())
        throw InputError("these are raw CAN frames. Name the DBC file that defines their signals (--dbc FILE).");
    const std::string bytes = input.readCompanion(input.options.dbc);
    try {
        dbc_ = parseDbc(bytes);
    } catch (const InputError& error) {
        throw InputError("{}: {}", input.options.dbc.string(), error.what());
    }
    for (const auto& [id, message] : dbc_.messages)
        if (dbc_.j1939 && (id & extendedCanId) != 0)
            parameterGroups_.emplace(parameterGroupOf(id), &message);
}

const CanMessage* CanDecoder::messageOf(std::uint32_t id) const {
    if (const auto exact = dbc_.messages.find(id); exact != dbc_.messages.end())
        return &exact->second;
    const auto group = parameterGroups_.find(parameterGroupOf(id));
    return (id & extendedCanId) != 0 && group != parameterGroups_.end() ? group->second : nullptr;
}

void CanDecoder::add(const CanFrame& frame) {
    ++frames_;
    const CanMessage* message = messageOf(frame.id);
    if (message == nullptr) {
        ++unknownFrames_;
        return;
    }
    Stream& stream = streams_[{frame.id, std::string(frame.bus)}];
    if (stream.message == nullptr) {
        allowance_.takeColumns(message->contents.size() + 1, 0);
        stream.message = message;
        stream.values.resize(message->contents.size());
    }
    allowance_.takeValues(message->contents.size() + 1, 1);
    stream.times.push_back(frame.time);
    const bool j1939 = dbc_.j1939 && (frame.id & extendedCanId) != 0;
    bool tooShort = false;
    for (std::size_t index = 0; index < message->contents.size(); ++index) {
        const CanSignal& signal = message->contents[index];
        const bool selected = isSelected(*message, signal, frame.data);
        tooShort = tooShort || (selected && signal.field.endByte() > frame.data.size());
        const bool present = selected && liesIn(signal, frame.data) && !(j1939 && isJ1939Gap(signal.field, frame.data));
        const double value =
            present ? signal.field.valueIn(frame.data.data()) * signal.factor + signal.offset : notANumber;
        stream.values[index].push_back(std::isfinite(value) ? value : notANumber);
    }
    shortFrames_ += tooShort ? 1 : 0;
}

void CanDecoder::finish(Source& source) {
    LeftOut silent;
    for (auto& [key, stream] : streams_) {
        Table table{{{stream.message->name + ".time", "s", std::move(stream.times)}}, 0};
        for (std::size_t index = 0; index < stream.values.size(); ++index) {
            const CanSignal& signal = stream.message->contents[index];
            if (std::ranges::all_of(stream.values[index], [](double value) { return std::isnan(value); }))
                silent.add(signal.name);
            else
                table.columns.push_back({signal.name, signal.unit, std::move(stream.values[index])});
        }
        if (table.columns.size() > 1)
            source.tables.push_back(std::move(table));
    }
    if (streams_.empty())
        source.notes.push_back(
            english("{} defines none of its {} CAN frames. Name the DBC of this bus.", dbcName_, frames_));
    else if (unknownFrames_ > 0)
        source.notes.push_back(english("{} of its {} CAN frames are left out, as {} does not define them.",
                                       unknownFrames_, frames_, dbcName_));
    if (shortFrames_ > 0)
        source.notes.push_back(
            english("{} CAN frames are shorter than {} says, and lack their last signals.", shortFrames_, dbcName_));
    silent.noteIn(source, english("no frame holds a value for them"));
}

} // namespace twintrack
