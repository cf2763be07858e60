#include "engine/formats/text/heading.h"

#include "engine/formats/text/cell.h"
#include "engine/formats/text/text.h"
#include "engine/log/units.h"

#include <algorithm>
#include <set>

namespace twintrack {
namespace {

using HeaderRow = std::vector<std::string>;

/// Whether it is made of units: those that the mapping knows, and others that loggers write.
bool looksLikeUnit(std::string_view text) {
    constexpr std::string_view otherUnits =
        "|a|amp|amps|barg|c|count|counts|degc|degf|f|grad|hh|hp|hz|in|inch|j|k|kg|kgf|kw|kwh|l|lb|"
        "lbf|lbs|ma|mi|mv|n|psig|rev|rps|ss|v|volt|volts|w|";
    if (text.empty() || text.size() > 24)
        return false;
    if (isKnownUnit(text))
        return !isDigit(text.back()) || text.size() > 1;
    const std::string lower = lowerCase(text);
    const auto isLetter = [](char each) { return each >= 'a' && each <= 'z'; };
    bool named = false;
    for (auto at = std::ranges::find_if(lower, isLetter); at != lower.end();
         at = std::find_if(at, lower.end(), isLetter)) {
        const auto end = std::find_if_not(at, lower.end(), isLetter);
        if (const std::string word(at, end); !isKnownUnit(word) && !otherUnits.contains("|" + word + "|"))
            return false;
        named = true;
        at = end;
    }
    return named || text == "℃";
}

bool isBracketed(std::string_view text) {
    return (text.starts_with('[') && text.ends_with(']')) || (text.starts_with('(') && text.ends_with(')'));
}

std::string withoutBrackets(std::string_view text) {
    return std::string(isBracketed(text) ? trimmed(text.substr(1, text.size() - 2)) : text);
}

std::string_view withoutCommentSign(std::string_view text) {
    const std::string_view rest = trimmed(text.substr(std::min(text.find_first_not_of("#%/"), text.size())));
    return rest.empty() ? text : rest;
}

struct HeaderRowTraits {
    bool wide = false; ///< has words over most columns
    bool units = false;
    bool distinct = false; ///< unlike a row of types or of sources
    bool timed = false;
    std::size_t unitCells = 0;
};

HeaderRowTraits traitsOf(const HeaderRow& row, std::size_t width) {
    std::size_t filled = 0;
    std::size_t words = 0;
    std::size_t units = 0;
    std::set<std::string_view> different;
    bool timed = false;
    for (const std::string& cell : row) {
        if (cell.empty())
            continue;
        ++filled;
        words += parseCell(cell).hasValue() ? 0 : 1;
        units += isBracketed(cell) || looksLikeUnit(cell) ? 1 : 0;
        timed = timed || namesTime(splitHeading(withoutCommentSign(cell)).name);
        different.insert(cell);
    }
    const bool wide = 2 * words > width || (timed && words > 1 && words == row.size()) ||
                      (words > 0 && row.size() == width && filled + 1 >= width && (timed || row[0].empty()));
    return {wide, !timed && units > 0 && 2 * units >= filled, 2 * different.size() > filled, timed, units};
}

} // namespace

bool namesTime(std::string_view name) {
    static const std::set<std::string_view> words{"t",          "time", "times", "timestamp",
                                                  "timestamps", "tout", "zeit",  "시간"};
    return words.contains(lowerCase(name));
}

Heading splitHeading(std::string_view text) {
    text = trimmed(text);
    const bool square = text.ends_with(']');
    const std::size_t open = text.rfind(square ? '[' : '(');
    if (open == std::string_view::npos || open == 0 || !isBracketed(text.substr(open)))
        return {std::string(text), {}};
    const std::string unit = withoutBrackets(text.substr(open));
    const bool index = !unit.empty() && std::ranges::all_of(unit, isDigit) && text[open - 1] != ' ';
    if (square ? index || unit.size() > 24 : !looksLikeUnit(unit))
        return {std::string(text), {}};
    return {std::string(trimmed(text.substr(0, open))), unit};
}

std::vector<Heading> findHeadings(std::span<const HeaderRow> rows, std::size_t width) {
    constexpr std::size_t tallestHeader = 12;
    rows = rows.last(std::min(rows.size(), tallestHeader));
    std::vector<HeaderRowTraits> traits;
    for (const HeaderRow& row : rows)
        traits.push_back(traitsOf(row, width));

    // The names are the row that looks most like names and, among equals, the nearest to the data unless it has more
    // units.
    const auto likeness = [&](std::size_t row) {
        const HeaderRowTraits& each = traits[row];
        return each.wide ? 1 + (each.units ? 0 : 1) + (each.distinct && !each.units ? 1 : 0) + (each.timed ? 1 : 0) : 0;
    };
    std::size_t names = 0;
    for (std::size_t row = 1; row < rows.size(); ++row)
        if (likeness(row) > likeness(names) || (likeness(row) == likeness(names) && !traits[row].units &&
                                                traits[row].unitCells <= traits[names].unitCells))
            names = row;
    if (rows.empty() || likeness(names) == 0)
        return {};

    std::size_t units = names + 1;
    while (units < rows.size() && !traits[units].units && traits[units].unitCells < 2)
        ++units;
    if (units == rows.size() && names > 0 && traits[names - 1].units && traits[names - 1].wide)
        units = names - 1;

    std::vector<Heading> headings(rows[names].size());
    for (std::size_t column = 0; column < rows[names].size(); ++column) {
        std::string name(column == 0 ? withoutCommentSign(rows[names][0]) : rows[names][column]);
        std::ranges::replace_if(name, [](char each) { return static_cast<unsigned char>(each) < ' '; }, ' ');
        headings[column] = splitHeading(name);
        if (units < rows.size() && column < rows[units].size() && !rows[units][column].empty()) {
            const std::string unit =
                withoutBrackets(column == 0 ? withoutCommentSign(rows[units][0]) : rows[units][column]);
            if (headings[column].unit.empty() || (unit != "-" && unit != headings[column].unit))
                headings[column] = {name, unit};
        }
    }
    return headings;
}

} // namespace twintrack
