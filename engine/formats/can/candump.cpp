// SocketCAN's candump, as it logs: `(1631416514.717133) can0 0D2#0000FFFF`
// and as it prints with time stamps: `(1631416514.717133)  can0  0D2   [4]  00 00 FF FF`.

#include "engine/core/english.h"
#include "engine/formats/can/decoder.h"
#include "engine/formats/readers.h"
#include "engine/formats/tally.h"
#include "engine/formats/text/cell.h"
#include "engine/formats/text/text.h"

#include <charconv>
#include <cmath>

namespace twintrack {
namespace {

enum class CandumpLine : std::uint8_t { Data, NoData, Unreadable };

std::optional<std::uint32_t> parseWhole(std::string_view text, int base) {
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

bool appendHexBytes(std::string_view digits, std::string& data) {
    for (; digits.size() >= 2; digits.remove_prefix(2)) {
        const std::optional<std::uint32_t> byte = parseWhole(digits.substr(0, 2), 16);
        if (!byte)
            return false;
        data += static_cast<char>(*byte);
    }
    return digits.empty();
}

CandumpLine parseLoggedData(std::string_view digits, std::string& data) {
    if (digits.starts_with('R'))
        return CandumpLine::NoData;
    if (digits.starts_with('#')) // CAN FD, with a digit of flags
        digits.remove_prefix(std::min<std::size_t>(2, digits.size()));
    return appendHexBytes(digits.substr(0, digits.find('_')), data) ? CandumpLine::Data : CandumpLine::Unreadable;
}

CandumpLine parsePrintedData(std::string_view rest, std::string& data) {
    const std::string_view count = takeWord(rest);
    const auto size =
        count.size() > 2 && count.starts_with('[') ? parseWhole(count.substr(1, count.size() - 2), 10) : std::nullopt;
    if (!size || *size > 64)
        return CandumpLine::Unreadable;
    if (trimmed(rest).starts_with("remote"))
        return CandumpLine::NoData;
    while (data.size() < *size)
        if (const std::string_view byte = takeWord(rest); byte.size() != 2 || !appendHexBytes(byte, data))
            return CandumpLine::Unreadable;
    return CandumpLine::Data;
}

/// `data` holds the bytes that `frame` points to.
CandumpLine parseCandumpLine(std::string_view line, CanFrame& frame, std::string& data) {
    constexpr std::uint32_t errorFlag = 0x2000'0000;
    const std::size_t close = line.find(')');
    if (!line.starts_with('(') || close == std::string_view::npos)
        return CandumpLine::Unreadable;
    const std::string_view stamp = line.substr(1, close - 1);
    const std::optional<double> seconds = parseNumber(stamp);
    frame.time = seconds ? *seconds : parseCell(stamp).value;
    line.remove_prefix(close + 1);
    frame.bus = takeWord(line);
    std::string_view word = takeWord(line);
    if (word == "RX" || word == "TX") // then the flags of CAN FD
        for (int skipped = 0; skipped < 3; ++skipped)
            word = takeWord(line);
    const std::string_view digits = word.substr(0, word.find('#'));
    const std::optional<std::uint32_t> id = parseWhole(digits, 16);
    if (!id || !std::isfinite(frame.time))
        return CandumpLine::Unreadable;
    if ((*id & errorFlag) != 0)
        return CandumpLine::NoData;
    frame.id = digits.size() > 3 ? *id | extendedCanId : *id;
    data.clear();
    const CandumpLine kind = digits.size() < word.size() ? parseLoggedData(word.substr(digits.size() + 1), data)
                                                         : parsePrintedData(line, data);
    frame.data = data;
    return kind;
}

} // namespace

bool isCandump(const Input& input) {
    const Text head(input.bytes.substr(0, 4096));
    CanFrame frame;
    std::string data;
    for (std::string_view rest = head.content(); !rest.empty();)
        if (parseCandumpLine(trimmed(takeLine(rest)), frame, data) == CandumpLine::Data)
            return true;
    return false;
}

Source readCandump(const Input& input) {
    constexpr std::size_t linesPerReport = 1 << 16;
    const Text text(input.bytes);
    CanDecoder decoder(input);
    Tally unreadable;
    Tally withoutData;
    CanFrame frame;
    std::string data;
    std::size_t number = 0;
    for (std::string_view rest = text.content(); !rest.empty();) {
        if (number++ % linesPerReport == 0) {
            input.release(text.content().substr(0, text.content().size() - rest.size()));
            input.job.report(1 - static_cast<double>(rest.size()) / static_cast<double>(text.content().size()));
        }
        const std::string_view line = trimmed(takeLine(rest));
        if (line.empty())
            continue;
        const CandumpLine kind = parseCandumpLine(line, frame, data);
        if (kind == CandumpLine::Data)
            decoder.add(frame);
        else
            (kind == CandumpLine::NoData ? withoutData : unreadable).add(number);
    }
    Source source;
    if (unreadable.count > 0)
        source.notes.push_back(
            unreadable.note(unreadable.first, english("left out, as this is not a whole CAN frame")));
    if (withoutData.count > 0)
        source.notes.push_back(
            withoutData.note(withoutData.first, english("a remote or error frame, which holds no signals")));
    decoder.finish(source);
    return source;
}

} // namespace twintrack
