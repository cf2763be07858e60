#include "engine/formats/text/cell.h"

#include "engine/formats/text/moment.h"
#include "engine/formats/text/text.h"
#include "engine/log/units.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace twintrack {
namespace {

constexpr auto missingWords = std::to_array<std::string_view>(
    {"",     "-",    "--",  "---",     ".",       "?",     "na",    "n/a",     "n.a.",    "null",   "none",   "nat",
     "<na>", "#n/a", "#nv", "#div/0!", "#value!", "#num!", "#ref!", "1.#qnan", "-1.#ind", "1.#inf", "-1.#inf"});

/// Spreadsheets and word processors write these for a minus sign, and between thousands.
std::string withPlainSigns(std::string_view text) {
    constexpr auto signs = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"\u2212", "-"}, {"\u2013", "-"}, {"\u00A0", " "}, {"\u202F", " "}, {"\u2009", " "}, {"\u2019", "'"}});
    std::string plain;
    while (!text.empty()) {
        const auto* sign = std::ranges::find_if(signs, [&](const auto& each) { return text.starts_with(each.first); });
        plain += sign == signs.end() ? text.substr(0, 1) : sign->second;
        text.remove_prefix(sign == signs.end() ? 1 : sign->first.size());
    }
    return plain;
}

/// A number with this decimal mark, and maybe the other mark, a space or an apostrophe between its thousands.
std::optional<double> parseSpelled(std::string_view text, char mark) {
    const std::string_view groupMarks = mark == '.' ? ", '" : ". '";
    std::string plain;
    if (text.starts_with('-') || text.starts_with('+')) {
        plain += text.front();
        text.remove_prefix(1);
    }
    const auto digitsAt = [&](std::size_t from) {
        return std::min(text.find_first_not_of("0123456789", from), text.size()) - from;
    };
    std::size_t length = digitsAt(0);
    plain += text.substr(0, length);
    if (length >= 1 && length <= 3 && text.front() != '0')
        for (; length < text.size() && groupMarks.contains(text[length]) && digitsAt(length + 1) == 3; length += 4)
            plain += text.substr(length + 1, 3);
    const bool grouped = length > digitsAt(0);
    text.remove_prefix(length);
    if (text.starts_with(mark) && text != ",")
        plain.append(".").append(text.substr(1));
    else if (text.empty() || (!grouped && (text.front() == 'e' || text.front() == 'E')))
        plain += text;
    else
        return {};
    return parseNumber(plain);
}

Cell numberCell(double value, DecimalMark proves = DecimalMark::Unknown) {
    return std::isfinite(value) ? Cell{CellKind::Number, value, proves} : Cell{};
}

/// Spreadsheets can show a negative number as (1.5) or 1.5-, and a unit after it. Empty for anything else.
std::optional<Cell> parseFormatted(std::string_view text, const Spelling& spelling) {
    const bool bracketed = text.starts_with('(') && text.ends_with(')');
    const bool negative = bracketed || text.ends_with('-');
    const std::size_t length = negative ? text.size() - 1 : text.find_first_not_of("0123456789.,+-' ");
    const std::string_view number = trimmed(text.substr(0, length).substr(bracketed ? 1 : 0));
    if (length >= text.size() || number.empty() || !isDigit(number.back()) ||
        (!negative && !isKnownUnit(text.substr(length))))
        return {};
    Cell cell = parseCell(number, spelling);
    if (cell.kind != CellKind::Number && cell.kind != CellKind::Ambiguous)
        return {};
    cell.value *= negative ? -1 : 1;
    cell.unit = negative ? "" : text.substr(length);
    return cell;
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+'))
        text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

Cell parseCell(std::string_view text, const Spelling& spelling) {
    std::string plain;
    if (std::ranges::any_of(text, [](char each) { return (each & 0x80) != 0; })) {
        plain = withPlainSigns(text);
        text = plain;
    }
    text = trimmed(text);
    if (text.starts_with('\'')) // a spreadsheet's mark for a number kept as text
        text.remove_prefix(1);
    if (text.size() > 64)
        return {CellKind::Words};

    const std::optional<double> point = parseSpelled(text, '.');
    const std::optional<double> comma = parseSpelled(text, ',');
    if (point && comma) {
        if (*point != *comma && spelling.mark == DecimalMark::Unknown && text.contains(','))
            return {CellKind::Ambiguous};
        return numberCell(spelling.mark == DecimalMark::Comma ? *comma : *point);
    }
    if (point || comma)
        return point ? numberCell(*point, DecimalMark::Point) : numberCell(*comma, DecimalMark::Comma);
    if (const std::optional<double> moment = parseMoment(text, spelling.dayFirst))
        return {CellKind::Moment, *moment};
    if (std::optional<Cell> formatted = parseFormatted(text, spelling))
        return std::move(*formatted);

    const std::string word = lowerCase(text);
    if (word == "true" || word == "false")
        return numberCell(word == "true" ? 1 : 0);
    const bool missing = std::ranges::contains(missingWords, word) || parseNumber(word); // nan, inf
    return {missing ? CellKind::Missing : CellKind::Words};
}

} // namespace twintrack
