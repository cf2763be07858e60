// Racelogic's text format: sections in square brackets, the last of which holds rows of numbers between spaces.

#include "engine/formats/readers.h"
#include "engine/formats/text/moment.h"
#include "engine/formats/text/rows.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace twintrack {
namespace {

using VboSections = std::map<std::string, std::vector<std::string>>;

/// Takes the sections above the data off `rest`.
VboSections takeVboSections(std::string_view& rest, const Text& text) {
    VboSections sections;
    for (std::string section; section != "[data]";) {
        if (rest.empty())
            throw InputError(
                "it has no [data] section, so it ends before its first sample. Copy it from the logger again.");
        const std::string_view line = trimmed(takeLine(rest));
        if (line.starts_with('[') && line.ends_with(']'))
            section = lowerCase(line);
        else
            sections[section].push_back(text.decoded(line));
    }
    return sections;
}

std::vector<std::string> wordsOf(std::string_view line) {
    std::vector<std::string> words;
    for (std::string_view word = takeWord(line); !word.empty(); word = takeWord(line))
        words.emplace_back(word);
    return words;
}

/// The logger's own channels have fixed units, or name them last in the header, as in `velocity kmh`.
std::string standardVboUnit(const std::string& headerLine) {
    static const std::map<std::string, std::string> units{
        {"latitude", "arcmin"}, {"longitude", "arcmin"}, {"heading", "deg"}, {"height", "m"},
        {"kmh", "km/h"},        {"km/h", "km/h"},        {"mph", "mph"},     {"knots", "knots"},
        {"kts", "knots"},       {"m/s", "m/s"},          {"g", "g"},         {"deg/s", "deg/s"}};
    const auto found = units.find(lowerCase(headerLine.substr(headerLine.rfind(' ') + 1)));
    return found == units.end() ? "" : found->second;
}

std::vector<Heading> vboHeadings(VboSections& sections, std::size_t width) {
    std::vector<std::string>& header = sections["[header]"];
    std::vector<std::string>& units = sections["[channel units]"];
    // A blank line is a channel without a unit, except for as many as end the header too.
    for (auto line = header.rbegin(); line != header.rend() && line->empty() && !units.empty() && units.back().empty();
         ++line)
        units.pop_back();
    std::erase(header, "");

    std::vector<std::string> names;
    for (const std::string& line : sections["[column names]"])
        std::ranges::move(wordsOf(line), std::back_inserter(names));
    if (names.size() != width && header.size() == width)
        names = header;
    if (names.size() != width)
        throw InputError("it names {} columns, but its rows have {} values. Copy it from the logger again.",
                         names.size(), width);

    // Units are listed only for the channels that follow the logger's own, so the two lists end together.
    std::vector<Heading> headings;
    for (std::size_t column = 0; column < width; ++column) {
        const std::size_t fromEnd = width - column;
        std::string unit = header.size() == width ? standardVboUnit(header[column]) : "";
        if (units.size() <= width && fromEnd <= units.size() && !units[units.size() - fromEnd].empty())
            unit = units[units.size() - fromEnd];
        headings.push_back({names[column], unit == "(null)" ? "" : unit});
    }
    return headings;
}

std::size_t usualWordCount(std::string_view rows) {
    std::vector<std::size_t> counts;
    while (!rows.empty() && counts.size() < 9)
        if (const std::size_t count = wordsOf(takeLine(rows)).size(); count > 0)
            counts.push_back(count);
    if (counts.empty())
        throw InputError("its [data] section is empty. Copy it from the logger again.");
    std::ranges::sort(counts);
    return counts[counts.size() / 2];
}

/// From HHMMSS.ss.
Samples secondsOfDay(const Samples& stamps) {
    std::vector<double> seconds;
    for (const double stamp : stamps) {
        const double exact =
            std::floor(stamp / 10'000) * 3600 + std::floor(std::fmod(stamp, 10'000) / 100) * 60 + std::fmod(stamp, 100);
        seconds.push_back(std::round(exact * 1e6) / 1e6);
    }
    unwrapClock(seconds);
    return seconds;
}

} // namespace

bool isVbo(const Input& input) {
    const std::string head = lowerCase(Text(input.bytes.substr(0, 65'536)).content());
    return head.contains("[column names]") || (head.contains("[header]") && head.contains("satellites"));
}

Source readVbo(const Input& input) {
    const Text text(input.bytes);
    std::string_view rest = text.content();
    VboSections sections = takeVboSections(rest, text);
    Layout layout{{' ', newlineOf(text.content())},
                  text.content().size() - rest.size(),
                  vboHeadings(sections, usualWordCount(rest))};
    layout.spellings.assign(layout.headings.size(), {DecimalMark::Point});

    Source source = readRows(text, layout, input);
    Table& table = source.tables.front();
    const auto time =
        std::ranges::find_if(table.columns, [](const Column& column) { return lowerCase(column.name) == "time"; });
    if (time != table.columns.end()) {
        *time = {time->name, "s", secondsOfDay(time->values)};
        table.timeColumn = static_cast<std::size_t>(time - table.columns.begin());
    }
    return source;
}

} // namespace twintrack
