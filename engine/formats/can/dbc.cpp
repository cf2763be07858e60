#include "engine/formats/can/dbc.h"

#include "engine/core/error.h"
#include "engine/formats/text/cell.h"
#include "engine/formats/text/text.h"

#include <algorithm>
#include <charconv>

namespace twintrack {
namespace {

/// The words, numbers and quoted strings of one statement. The punctuation between them carries no meaning.
class DbcStatement {
public:
    DbcStatement(std::string_view text, std::size_t line) : rest_(text), line_(line) {}

    std::string_view word() {
        constexpr std::string_view punctuation = " \t\r\n:|@(),[];";
        rest_.remove_prefix(std::min(rest_.find_first_not_of(punctuation), rest_.size()));
        const bool quoted = rest_.starts_with('"');
        rest_.remove_prefix(quoted ? 1 : 0);
        const std::string_view word = rest_.substr(0, rest_.find_first_of(quoted ? "\"" : punctuation));
        rest_.remove_prefix(std::min(word.size() + (quoted ? 1 : 0), rest_.size()));
        return word;
    }

    [[nodiscard]] std::uint64_t integerOf(std::string_view text) const {
        std::uint64_t value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc() || end != text.data() + text.size())
            fail(say("a whole number is missing"));
        return value;
    }

    std::uint64_t integer() { return integerOf(word()); }

    double number() {
        const std::optional<double> value = parseNumber(word());
        if (!value)
            fail(say("a number is missing"));
        return *value;
    }

    /// Some tools leave the flag off an identifier that is too long to be a short one.
    std::uint32_t identifier() {
        const auto id = static_cast<std::uint32_t>(integer());
        return id > 0x7FF ? id | extendedCanId : id;
    }

    [[nodiscard]] bool isNext(char character) const { return trimmed(rest_).starts_with(character); }
    [[nodiscard]] bool atEnd() const { return trimmed(rest_).empty(); }

    [[noreturn]] void fail(std::string_view cause) const {
        throw InputError("line {}: {}. Correct the line, or save the DBC again from its editor.", line_, cause);
    }

private:
    std::string_view rest_;
    std::size_t line_;
};

/// A Motorola signal starts at its highest bit, and runs down through each byte and on into the next.
Field canField(std::uint64_t start, unsigned bits, bool motorola) {
    const auto firstBit = static_cast<unsigned>(start % 8);
    const unsigned lowestBit = motorola ? 7 - (7 - firstBit + bits - 1) % 8 : firstBit;
    return {start / 8, lowestBit, bits, NumberType::Unsigned, motorola};
}

/// SG_ name [M | m3 | m3M] : start|bits@1+ (factor,offset) [least|most] "unit" receivers
CanSignal parseSignal(DbcStatement& statement) {
    CanSignal signal{std::string(statement.word())};
    if (!statement.isNext(':')) {
        std::string_view multiplexing = statement.word();
        signal.selects = multiplexing.ends_with('M') || multiplexing == "m";
        multiplexing.remove_suffix(signal.selects ? 1 : 0);
        if (!multiplexing.empty()) {
            const std::uint64_t value = statement.integerOf(multiplexing.substr(1));
            signal.selectedBy = {{value, value}};
        }
    }
    const std::uint64_t start = statement.integer();
    const std::uint64_t bits = statement.integer();
    const std::string_view kind = statement.word();
    if (kind != "0+" && kind != "0-" && kind != "1+" && kind != "1-")
        statement.fail(say("the byte order and sign, such as @1+, are missing"));
    if (start > 0xFFFF || bits > 0xFFFF)
        statement.fail(say("the signal lies beyond any frame"));
    signal.field = canField(start, static_cast<unsigned>(bits), kind[0] == '0');
    signal.field.type = kind[1] == '-' ? NumberType::Signed : NumberType::Unsigned;
    signal.factor = statement.number();
    signal.offset = statement.number();
    statement.number();
    statement.number();
    signal.unit = statement.word();
    return signal;
}

std::optional<std::size_t> indexOfSignal(const CanMessage& message, std::string_view name) {
    const auto found = std::ranges::find(message.contents, name, &CanSignal::name);
    return found == message.contents.end() ? std::nullopt
                                           : std::optional<std::size_t>(found - message.contents.begin());
}

/// SIG_VALTYPE_ id signal : 1;   or   SG_MUL_VAL_ id signal selector 1-3, 7-7;
void refineSignal(Dbc& dbc, std::string_view keyword, DbcStatement& statement) {
    const auto message = dbc.messages.find(statement.identifier());
    const auto index = message == dbc.messages.end() ? std::nullopt : indexOfSignal(message->second, statement.word());
    if (!index)
        return;
    CanSignal& signal = message->second.contents[*index];
    if (keyword == "SIG_VALTYPE_") {
        signal.field.type = statement.integer() == 0 ? signal.field.type : NumberType::Float;
        return;
    }
    signal.selector = indexOfSignal(message->second, statement.word());
    signal.selectedBy.clear();
    for (std::string_view range = statement.word(); !range.empty(); range = statement.word())
        signal.selectedBy.emplace_back(statement.integerOf(range.substr(0, range.find('-'))),
                                       statement.integerOf(range.substr(range.find('-') + 1)));
}

/// A comment's string may run over several lines, and hold what looks like a statement.
bool leavesStringOpen(std::string_view line, bool open) {
    for (std::size_t at = 0; at < line.size(); ++at)
        if (line[at] == '"' && (at == 0 || line[at - 1] != '\\' || trimmed(line.substr(at + 1)) == ";"))
            open = !open;
    return open && !trimmed(line).ends_with("\";");
}

} // namespace

Dbc parseDbc(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    Dbc dbc;
    CanMessage* message = nullptr;
    bool inString = false;
    std::size_t lineNumber = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        DbcStatement statement(line, ++lineNumber);
        const std::string_view keyword = statement.word();
        if (inString || keyword == "CM_") {
            inString = leavesStringOpen(line, inString);
        } else if (statement.atEnd()) { // the list of keywords at the top
            continue;
        } else if (keyword == "BO_") {
            message = &dbc.messages[statement.identifier()];
            *message = {std::string(statement.word())};
        } else if (keyword == "SG_") {
            if (message == nullptr)
                statement.fail(say("a signal stands before any message"));
            message->contents.push_back(parseSignal(statement));
        } else if (keyword == "SIG_VALTYPE_" || keyword == "SG_MUL_VAL_") {
            refineSignal(dbc, keyword, statement);
        } else if ((keyword == "BA_" || keyword == "BA_DEF_DEF_") && statement.word() == "ProtocolType") {
            dbc.j1939 = statement.word() == "J1939";
        }
    }
    if (dbc.messages.empty())
        throw InputError("it defines no message (BO_). Name the DBC of this bus.");
    for (auto& [id, each] : dbc.messages) {
        const auto top = std::ranges::find_if(
            each.contents, [](const CanSignal& signal) { return signal.selects && signal.selectedBy.empty(); });
        for (CanSignal& signal : each.contents)
            if (!signal.selectedBy.empty() && !signal.selector && top != each.contents.end())
                signal.selector = top - each.contents.begin();
    }
    return dbc;
}

} // namespace twintrack
