#include "engine/formats/text/layout.h"

#include "engine/core/english.h"
#include "engine/core/error.h"
#include "engine/formats/text/moment.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace twintrack {
namespace {

struct SampleRow {
    std::size_t offset = 0;
    std::vector<std::string> texts;
    std::vector<Cell> cells;
    std::size_t values = 0;
};

using Sample = std::vector<SampleRow>;

InputError notATable() {
    return InputError("no rows of numbers were found. It is not a log in a format that can be read, or it ends after "
                      "its header. Export the log again, for instance as CSV.");
}

bool isComment(const SampleRow& row) {
    return row.cells[0].kind == CellKind::Words &&
           (row.texts[0].starts_with('#') || row.texts[0].starts_with('%') || row.texts[0].starts_with("//"));
}

/// The rows from `offset` on that are not blank, until enough of them are mostly values to outweigh any preamble.
Sample sampleOf(const Text& text, std::size_t offset, Dialect dialect) {
    constexpr std::size_t enoughRows = 200;
    constexpr std::size_t enoughBytes = std::size_t{1} << 18;
    constexpr std::size_t leastRows = 12;
    Sample sample;
    std::string_view rest = text.content().substr(offset);
    for (std::size_t numeric = 0; !rest.empty() && numeric < enoughRows;) {
        SampleRow row{text.content().size() - rest.size()};
        if (row.offset - offset > (sample.size() < leastRows ? 32 : 1) * enoughBytes)
            break;
        row.texts = takeRow(rest, dialect);
        if (dialect.separator == ' ' && row.texts.size() > 1 && (row.texts[0] == "#" || row.texts[0] == "%")) {
            row.texts[1].insert(0, row.texts[0]);
            row.texts.erase(row.texts.begin());
        }
        if (std::ranges::all_of(row.texts, &std::string::empty))
            continue;
        for (std::string& cell : row.texts) {
            cell = text.decoded(cell);
            row.cells.push_back(parseCell(cell));
            if (row.cells.back().kind == CellKind::Words && parseMoment(cell, false))
                row.cells.back().kind = CellKind::Moment;
        }
        row.values = isComment(row) ? 0 : static_cast<std::size_t>(std::ranges::count_if(row.cells, &Cell::hasValue));
        numeric += row.values > 0 && row.cells[0].kind != CellKind::Words ? 1 : 0;
        sample.push_back(std::move(row));
    }
    return sample;
}

/// The right separator leaves the most digits in cells that can be read.
double readableDigitsPerRow(const Sample& sample) {
    std::ptrdiff_t digits = 0;
    for (const SampleRow& row : sample)
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            if (row.values > 0 && row.cells[column].hasValue())
                digits += std::ranges::count_if(row.texts[column], isDigit);
    return static_cast<double>(digits) / static_cast<double>(std::max<std::size_t>(sample.size(), 1));
}

std::size_t usualWidth(std::span<const SampleRow> rows) {
    std::map<std::size_t, std::size_t> counts;
    std::size_t usual = 0;
    for (const SampleRow& row : rows)
        if (row.values > 0 && ++counts[row.cells.size()] >= counts[usual])
            usual = row.cells.size();
    return usual;
}

std::pair<Dialect, Sample> chooseDialect(const Text& text) {
    const char newline = newlineOf(text.content());
    const std::string_view head = text.content().substr(0, std::size_t{1} << 20);
    std::pair<Dialect, Sample> best;
    double bestScore = 0;
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        if (separator != ',' && !head.contains(separator))
            continue;
        Sample sample = sampleOf(text, 0, {separator, newline});
        // Spaces also split the words of other cells, and one column proves no separator, so these must win clearly.
        const double score =
            readableDigitsPerRow(sample) * (separator == ' ' ? 0.7 : 1) * (usualWidth(sample) > 1 ? 1 : 0.6);
        if (score > bestScore) {
            bestScore = score;
            best.first = {separator, newline};
            best.second = std::move(sample);
        }
    }
    if (bestScore == 0)
        throw notATable();
    return best;
}

/// Some loggers number their columns in a row under the names: `,,1,2,3`.
bool numbersTheColumns(const SampleRow& row) {
    std::vector<double> values;
    for (const Cell& cell : row.cells)
        if (cell.hasValue())
            values.push_back(cell.value);
    return row.texts[0].empty() && values.size() >= 3 && values[0] <= 1 &&
           std::ranges::adjacent_find(values, [](double left, double right) { return right != left + 1; }) ==
               values.end();
}

/// The columns that hold values, going by the later rows, which lie beyond any preamble.
std::vector<bool> valueColumns(const Sample& sample) {
    std::vector<int> votes;
    auto voters = (std::ranges::count_if(sample, [](const SampleRow& row) { return row.values > 0; }) + 1) / 2;
    for (auto row = sample.rbegin(); voters > 0; ++row) {
        if (row->values == 0)
            continue;
        --voters;
        votes.resize(std::max(votes.size(), row->cells.size()));
        for (std::size_t column = 0; column < row->cells.size(); ++column)
            votes[column] += row->cells[column].kind == CellKind::Words ? -1 : row->cells[column].hasValue() ? 1 : 0;
    }
    std::vector<bool> holdsValues(votes.size());
    std::transform(votes.begin(), votes.end(), holdsValues.begin(), [](int vote) { return vote >= 0; });
    return holdsValues;
}

/// The data starts with the first long run of rows of values. Shorter runs above a row of names are preamble.
std::size_t firstDataRow(const Sample& sample) {
    constexpr std::size_t longRun = 8;
    const std::vector<bool> holdsValues = valueColumns(sample);
    const std::size_t width = usualWidth(sample);
    struct Run {
        std::size_t first = 0;
        std::size_t length = 0;
    };
    std::vector<Run> runs(1);
    for (std::size_t index = 0; index < sample.size() && runs.back().length < longRun; ++index) {
        const SampleRow& row = sample[index];
        std::size_t strayWords = 0;
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            strayWords +=
                row.cells[column].kind == CellKind::Words && (column >= holdsValues.size() || holdsValues[column]) ? 1
                                                                                                                   : 0;
        const bool labelled = holdsValues[0] && row.cells[0].kind == CellKind::Words;
        if (row.values > 0 && strayWords <= row.values && !labelled && !numbersTheColumns(row)) {
            if (runs.back().length++ == 0)
                runs.back().first = index;
        } else if (runs.back().length > 0 && 2 * strayWords > width) {
            // Rows as wide as the table, under names of their own, are data however few they are.
            const std::size_t first = runs.back().first;
            if (first > 0 && sample[first - 1].values == 0 && sample[first - 1].cells.size() == width &&
                sample[first].values == width)
                return first;
            runs.emplace_back();
        }
    }
    const Run& longest = *std::ranges::max_element(runs, {}, &Run::length);
    if (longest.length == 0)
        throw notATable();
    return longest.first;
}

struct MarkEvidence {
    std::size_t points = 0;
    std::size_t commas = 0;
    std::size_t ambiguous = 0;

    void add(const Cell& cell) {
        points += cell.proves == DecimalMark::Point ? 1 : 0;
        commas += cell.proves == DecimalMark::Comma ? 1 : 0;
        ambiguous += cell.kind == CellKind::Ambiguous ? 1 : 0;
    }
};

/// A column's own numbers decide, or else the file's. A file that uses both marks has no thousands separators.
DecimalMark chooseMark(const MarkEvidence& column, const MarkEvidence& file) {
    if (column.points + column.commas > 0)
        return column.commas > column.points ? DecimalMark::Comma : DecimalMark::Point;
    if (file.commas > 0 && (file.points == 0 || column.ambiguous > 0))
        return DecimalMark::Comma;
    return file.points > 0 ? DecimalMark::Point : DecimalMark::Unknown;
}

/// A log is short, so the right order of day and month is the one in which all dates exist and lie closest together.
/// Empty if the two orders differ and nothing tells them apart.
std::optional<bool> isDayFirst(std::span<const SampleRow> rows, std::size_t column) {
    std::array<double, 2> span{};
    std::array<std::optional<double>, 2> first;
    for (const SampleRow& row : rows)
        if (column < row.cells.size() && row.cells[column].kind == CellKind::Moment)
            for (std::size_t order = 0; order < 2; ++order) {
                const std::optional<double> moment = parseMoment(row.texts[column], order == 0);
                first.at(order) = first.at(order) ? first.at(order) : moment;
                span.at(order) =
                    std::max(span.at(order), std::abs(moment.value_or(infinity) - first.at(order).value_or(0)));
            }
    if (std::abs(span[0] - span[1]) < 1 && first[0] != first[1])
        return {};
    return !(span[1] < span[0]);
}

/// The unit that most of a column's numbers have after them, if any.
std::string unitInCells(std::span<const SampleRow> rows, std::size_t column) {
    std::map<std::string, std::size_t> counts;
    for (const SampleRow& row : rows)
        if (column < row.cells.size() && row.cells[column].hasValue())
            ++counts[row.cells[column].unit];
    const auto usual = std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
    return usual == counts.end() ? "" : usual->first;
}

void chooseSpellings(Layout& layout, std::span<const SampleRow> rows) {
    MarkEvidence ofFile;
    std::vector<MarkEvidence> ofColumn(layout.headings.size());
    for (const SampleRow& row : rows)
        for (std::size_t column = 0; column < std::min(row.cells.size(), ofColumn.size()); ++column) {
            ofFile.add(row.cells[column]);
            ofColumn[column].add(row.cells[column]);
        }
    for (std::size_t column = 0; column < layout.headings.size(); ++column) {

        const std::optional<bool> dayFirst = isDayFirst(rows, column);
        layout.spellings.push_back(
            {chooseMark(ofColumn[column], ofFile), dayFirst.value_or(true), unitInCells(rows, column)});
        if (!layout.spellings.back().unit.empty())
            layout.headings[column].unit = layout.spellings.back().unit;
        if (!dayFirst)
            layout.notes.push_back(english("The dates of \"{}\" were read with the day first. With the month "
                                           "first, the times between rows would be the same.",
                                           layout.headings[column].name));
    }
}

bool risesLikeTime(std::span<const SampleRow> rows) {
    std::vector<double> values;
    for (const SampleRow& row : rows)
        if (row.cells[0].hasValue())
            values.push_back(row.cells[0].value);
    const auto steps = std::ranges::distance(values.begin(), std::unique(values.begin(), values.end()));
    return 2 * static_cast<std::size_t>(steps) > rows.size();
}

} // namespace

Layout findLayout(const Text& text) {
    auto [dialect, sample] = chooseDialect(text);
    const auto firstRow = static_cast<std::ptrdiff_t>(firstDataRow(sample));
    Layout layout{dialect, sample[firstRow].offset};
    for (const SampleRow& row : std::span(sample).first(firstRow))
        layout.header.push_back(row.texts);
    sample.erase(sample.begin(), sample.begin() + firstRow);
    layout.firstColumnCounts = risesLikeTime(sample);

    std::size_t width = usualWidth(sample);
    if (dialect.separator == ' ') // `vx [m/s]` is one heading
        for (std::vector<std::string>& row : layout.header)
            for (std::size_t cell = row.size() - 1; cell > 0 && row.size() > width; --cell)
                if (row[cell].starts_with('[') || row[cell].starts_with('(')) {
                    row[cell - 1] += " " + row[cell];
                    row.erase(row.begin() + static_cast<std::ptrdiff_t>(cell));
                }
    layout.headings = findHeadings(layout.header, width);
    if (layout.headings.empty()) {
        if (2 * sample.front().values < width &&
            std::ranges::count(sample.front().cells, CellKind::Words, &Cell::kind) > 1)
            throw notATable();
        layout.headings.resize(width);
        layout.notes.push_back(english("No row names the columns, so they are numbered."));
    } else {
        while (!layout.headings.empty() && layout.headings.back().name.empty() && layout.headings.size() > width)
            layout.headings.pop_back();
        if (dialect.separator == ' ' && layout.headings.size() > width)
            throw InputError("the header has {} names for {} columns, so names seem to hold spaces. Put them in "
                             "quotes, or save the file with commas or tabs.",
                             layout.headings.size(), width);
    }

    constexpr std::size_t tailBytes = 16'384;
    const std::string_view content = text.content();
    const std::size_t tail =
        content.find(dialect.newline, std::max(sample.back().offset + tailBytes, content.size()) - tailBytes);
    if (tail != std::string_view::npos)
        for (SampleRow& row : sampleOf(text, tail + 1, dialect))
            sample.push_back(std::move(row));
    chooseSpellings(layout, sample);
    return layout;
}

} // namespace twintrack
