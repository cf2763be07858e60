#include "engine/formats/limits.h"
#include "engine/formats/readers.h"
#include "engine/formats/text/cell.h"
#include "engine/formats/text/text.h"
#include "engine/log/units.h"

#include <algorithm>

/// TYDEX, the tyre data exchange format: sections that start with `**`, and fields in fixed columns.
namespace twintrack {
namespace {

/// The text from character `first` to before `last`, counted from 0 in characters and not in bytes.
std::string_view tydexField(std::string_view line, std::size_t first, std::size_t last) {
    const auto offsetOf = [&](std::size_t characters) {
        std::size_t offset = 0;
        for (; offset < line.size(); ++offset)
            if ((static_cast<unsigned char>(line[offset]) & 0xC0U) != 0x80U && characters-- == 0)
                break;
        return offset;
    };
    return trimmed(line.substr(offsetOf(first), offsetOf(last) - offsetOf(first)));
}

double tydexNumber(std::string_view word, std::size_t line) {
    const std::optional<double> number = parseNumber(word);
    if (!number)
        throw InputError("line {}: \"{}\" is not a number. TYDEX has decimal points, and spaces between values.", line,
                         word);
    return *number;
}

/// Whether the line has tabs, numbers that end before column 51, or a unit and its number after it.
bool isOutOfColumns(std::string_view line) {
    const std::string_view whole = trimmed(line);
    std::string_view rest = tydexField(line, 50, 160);
    if (rest.empty() && parseNumber(whole.substr(whole.find_last_of(' ') + 1)))
        return true;
    for (std::string_view word = takeWord(rest); !rest.empty() && !parseNumber(word);)
        if (const bool isUnit = isKnownUnit(std::exchange(word, takeWord(rest))); isUnit && parseNumber(word))
            return true;
    return whole.contains('\t');
}

/// Its physical value is factor · (value + valueOffset) + physicalOffset.
struct TydexChannel {
    std::string key;
    std::string unit;
    double factor = 1;
    double valueOffset = 0;
    double physicalOffset = 0;
    std::vector<double> values;
};

class TydexParser {
public:
    void read(std::string_view line, std::size_t number) {
        if (trimmed(line).empty() || trimmed(line).front() == '!')
            return;
        if (trimmed(line).starts_with("**")) {
            section_ = lowerCase(takeWord(line));
            valuesOnLine_ = parseNumber(takeWord(line)).value_or(infinity);
        } else if (section_ == "**constants") {
            if (TydexChannel constant = described(line, number);
                const auto value = parseNumber(tydexField(line, 50, 80))) {
                constant.physicalOffset = std::isfinite(*value) ? *value : notANumber;
                constants_.push_back(std::move(constant));
            }
        } else if (section_ == "**measurchannels") {
            readChannel(line, number);
        } else if (section_ == "**measurdata") {
            readValues(line, number);
        }
    }

    /// A condition that a test holds is often a constant, so each constant is a column too.
    Source source() && {
        if (channels_.empty() || channels_.front().values.empty())
            throw InputError("it has no values under **MEASURDATA. Export the measurement again, with its data.");
        if (next_ != 0)
            throw InputError("its last sample has only {} of {} values. The file is cut short.", next_,
                             channels_.size());
        const std::size_t rows = channels_.front().values.size();
        Allowance().takeColumns(channels_.size() + constants_.size(), rows);
        Table table;
        for (TydexChannel& channel : channels_) {
            if (channel.key == "RUNTIME")
                table.timeColumn = table.columns.size();
            table.columns.push_back({channel.key, channel.unit, std::move(channel.values)});
        }
        for (const TydexChannel& constant : constants_)
            if (!std::ranges::contains(channels_, constant.key, &TydexChannel::key))
                table.columns.push_back({constant.key, constant.unit, std::vector(rows, constant.physicalOffset)});
        return {.tables = {std::move(table)}};
    }

private:
    static TydexChannel described(std::string_view line, std::size_t number) {
        if (isOutOfColumns(line))
            throw InputError(
                "line {} is not in TYDEX's columns. Pad it with spaces: the key in 1–10, the unit in 41–50, "
                "and numbers from 51.",
                number);
        return {std::string(tydexField(line, 0, 10)), std::string(tydexField(line, 40, 50))};
    }

    void readChannel(std::string_view line, std::size_t number) {
        if (!channels_.empty() && !channels_.front().values.empty())
            throw InputError(
                "line {}: a channel is declared after the values. Save each measurement as a file of its own.", number);
        TydexChannel channel = described(line, number);
        std::size_t column = 50;
        for (double* field : {&channel.factor, &channel.valueOffset, &channel.physicalOffset}) {
            if (const std::string_view word = tydexField(line, column, column + 10); !word.empty())
                *field = tydexNumber(word, number);
            column += 10;
        }
        channels_.push_back(std::move(channel));
    }

    /// A sample may run over several lines, but never shares one with the next.
    void readValues(std::string_view line, std::size_t number) {
        for (int taken = 0; taken < valuesOnLine_ && !trimmed(line).empty(); ++taken) {
            if (next_ == channels_.size())
                throw InputError("line {}: the values do not match the {} channels under **MEASURCHANNELS. One is "
                                 "missing or extra, here or on the line before.",
                                 number, channels_.size());
            TydexChannel& channel = channels_[next_++];
            const double value =
                channel.factor * (tydexNumber(takeWord(line), number) + channel.valueOffset) + channel.physicalOffset;
            channel.values.push_back(std::isfinite(value) ? value : notANumber);
        }
        if (next_ == channels_.size())
            next_ = 0;
    }

    std::string section_;
    double valuesOnLine_ = infinity; ///< a number after **MEASURDATA: the rest of each line is comment
    std::vector<TydexChannel> constants_;
    std::vector<TydexChannel> channels_;
    std::size_t next_ = 0;
};

} // namespace

bool isTydex(const Input& input) {
    constexpr std::size_t headerRoom = 65536;
    const Text start(input.bytes.substr(0, headerRoom));
    return lowerCase(start.content()).contains("**measurchannels");
}

Source readTydex(const Input& input) {
    const std::string text = decodeText(input.bytes);
    TydexParser parser;
    std::size_t number = 0;
    for (std::string_view rest = text; !rest.empty();) {
        input.job.throwIfCancelled();
        parser.read(takeLine(rest), ++number);
    }
    return std::move(parser).source();
}

} // namespace twintrack
