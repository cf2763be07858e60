#include "engine/formats/text/rows.h"

#include "engine/core/english.h"
#include "engine/core/parallel.h"
#include "engine/formats/limits.h"
#include "engine/formats/tally.h"
#include "engine/formats/text/moment.h"
#include "engine/formats/text/plain_number.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

namespace twintrack {
namespace {

constexpr std::size_t chunkBytes = std::size_t{1} << 20;

/// What a column held besides numbers.
struct Oddities {
    Tally words;
    bool moments = false;
};

/// Whole lines that one task reads, and what it found. Places are offsets in the text.
struct Chunk {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t firstSlot = 0; ///< its rows go here, with room for one a line
    std::size_t rows = 0;
    std::size_t stoppedAt = 0; ///< beyond `end` if its last row has a quoted line break
    Tally wordRows, shortRows, longRows, cutRows, otherHeaders, ambiguousCells;
    std::map<std::size_t, Oddities> oddities;
};

std::size_t countOf(std::string_view text, char character) {
    std::size_t count = 0;
    for (std::size_t at = text.find(character); at != std::string_view::npos; at = text.find(character, at + 1))
        ++count;
    return count;
}

class RowReader {
public:
    RowReader(const Text& text, const Layout& layout, const Input& input)
        : text_(text), content_(text.content()), layout_(layout), input_(input), columns_(layout.headings.size()) {
        for (const Spelling& spelling : layout.spellings)
            marks_.push_back(spelling.mark == DecimalMark::Comma && layout.dialect.separator != ',' ? ',' : '.');
        plainNumbers_ = layout.dialect.separator != ',' ||
                        !std::ranges::contains(layout.spellings, DecimalMark::Comma, &Spelling::mark);
    }

    Source read() {
        std::vector<Chunk> chunks = split();
        parallelWithProgress(chunks.size(), input_.job.part(0.15, 1),
                             [&](std::size_t index) { readChunk(chunks[index]); });
        // A chunk that began inside a quoted cell is read again, from where the one before it stopped.
        for (std::size_t index = 1; index < chunks.size(); ++index)
            if (chunks[index - 1].stoppedAt != chunks[index].begin) {
                input_.job.throwIfCancelled();
                chunks[index] = {chunks[index - 1].stoppedAt, chunks[index].end, chunks[index].firstSlot};
                readChunk(chunks[index]);
            }
        const Chunk whole = join(chunks);
        refuseIfUnclear(whole);
        return toSource(whole);
    }

private:
    std::vector<Chunk> split() {
        std::vector<Chunk> chunks;
        for (std::size_t begin = layout_.start; begin < content_.size(); begin = chunks.back().end)
            chunks.push_back(
                {begin, std::min(content_.find(layout_.dialect.newline, begin + chunkBytes), content_.size() - 1) + 1});
        std::vector<std::size_t> lines(chunks.size());
        parallelWithProgress(chunks.size(), input_.job.part(0, 0.1), [&](std::size_t index) {
            const std::string_view part = content_.substr(chunks[index].begin, chunks[index].end - chunks[index].begin);
            lines[index] = countOf(part.substr(0, part.size() - 1), layout_.dialect.newline) + 1;
            input_.release(part);
        });
        std::size_t slots = 0;
        for (std::size_t index = 0; index < chunks.size(); ++index)
            chunks[index].firstSlot = std::exchange(slots, slots + lines[index]);
        Allowance().takeColumns(columns_.size(), slots);
        parallelWithProgress(columns_.size(), input_.job.part(0.1, 0.15),
                             [&](std::size_t column) { columns_[column] = newColumn(slots); });
        return chunks;
    }

    void readChunk(Chunk& chunk) {
        std::size_t at = chunk.begin;
        while (at < chunk.end) {
            const std::size_t slot = chunk.firstSlot + chunk.rows;
            if (const char* next = plainNumbers_ ? readPlainRow(content_.data() + at, slot) : nullptr) {
                at = static_cast<std::size_t>(next - content_.data());
                ++chunk.rows;
                continue;
            }
            std::string_view rest = content_.substr(at);
            const std::vector<std::string> cells = takeRow(rest, layout_.dialect);
            chunk.rows += readAnyRow(cells, at, rest.empty(), slot, chunk) ? 1 : 0;
            at = content_.size() - rest.size();
        }
        chunk.stoppedAt = at;
        input_.release(content_.substr(chunk.begin, at - chunk.begin));
    }

    /// The common case at full speed: a number or nothing in every column. Gives the next row, or null for any other.
    const char* readPlainRow(const char* at, std::size_t slot) {
        const char* const end = content_.data() + content_.size();
        const Dialect dialect = layout_.dialect;
        const std::size_t width = columns_.size();
        const auto take = [&](char character) {
            if (at == end || *at != character)
                return false;
            ++at;
            return true;
        };
        bool anyNumber = false;
        for (std::size_t column = 0; column < width; ++column) {
            if (column > 0 && !take(dialect.separator))
                return nullptr;
            while (take(' ')) {
            }
            const bool quoted = take('"');
            take('+');
            double value = notANumber;
            at = readPlainNumber(at, end, marks_[column], value);
            if (quoted && !take('"'))
                return nullptr;
            const bool number = std::isfinite(value);
            anyNumber = anyNumber || number;
            columns_[column][slot] = number ? value : notANumber;
        }
        take(dialect.separator);
        return anyNumber && (take(dialect.newline) || (take('\r') && take('\n'))) ? at : nullptr;
    }

    [[nodiscard]] Cell cellOf(const std::string& text, std::size_t column) const {
        const bool ascii = std::ranges::all_of(text, [](char each) { return (each & 0x80) == 0; });
        Cell cell = parseCell(ascii ? text : text_.decoded(text), layout_.spellings[column]);
        return cell.unit.empty() || cell.unit == layout_.spellings[column].unit ? cell : Cell{CellKind::Words};
    }

    [[nodiscard]] bool repeatsHeader(std::vector<std::string> texts) const {
        for (std::string& text : texts)
            text = text_.decoded(text);
        return std::ranges::contains(layout_.header, texts);
    }

    /// False if this is not a row of data.
    bool readAnyRow(const std::vector<std::string>& texts, std::size_t place, bool last, std::size_t slot,
                    Chunk& chunk) {
        const std::size_t width = columns_.size();
        const auto filled = static_cast<std::size_t>(
            texts.rend() - std::find_if_not(texts.rbegin(), texts.rend(), std::mem_fn(&std::string::empty)));
        if (filled == 0)
            return false;
        std::vector<Cell> cells(width);
        for (std::size_t column = 0; column < std::min(filled, width); ++column)
            cells[column] = cellOf(texts[column], column);
        const bool anyValue = std::ranges::any_of(cells, &Cell::hasValue);
        const bool comment = cells[0].kind == CellKind::Words && texts[0].starts_with('#');
        const bool repeat = texts[0].empty() && anyValue && !layout_.header.empty() && texts == layout_.header.back();

        Tally* leftOut = nullptr;
        if (last && content_.back() != layout_.dialect.newline && anyValue &&
            (texts.size() < width || texts.back().starts_with('"')))
            leftOut = &chunk.cutRows;
        else if (!anyValue || comment || repeat || (layout_.firstColumnCounts && cells[0].kind == CellKind::Words))
            leftOut = &chunk.wordRows;
        else if (filled > width)
            leftOut = &chunk.longRows;
        if (leftOut != nullptr) {
            leftOut->add(place);
            const auto words = static_cast<std::size_t>(std::ranges::count(cells, CellKind::Words, &Cell::kind));
            if (!anyValue && !comment && words >= 2 && 2 * words > width && !repeatsHeader(texts))
                chunk.otherHeaders.add(place);
            return false;
        }

        if (texts.size() < width)
            chunk.shortRows.add(place);
        for (std::size_t column = 0; column < width; ++column) {
            columns_[column][slot] = cells[column].value;
            if (cells[column].kind == CellKind::Words)
                chunk.oddities[column].words.add(place);
            else if (cells[column].kind == CellKind::Moment)
                chunk.oddities[column].moments = true;
            else if (cells[column].kind == CellKind::Ambiguous)
                chunk.ambiguousCells.add(place);
        }
        return true;
    }

    /// Closes the gaps that lines without data left, and adds up the findings.
    Chunk join(const std::vector<Chunk>& chunks) {
        Chunk whole;
        for (const Chunk& chunk : chunks) {
            whole.rows += chunk.rows;
            for (Tally Chunk::* tally : {&Chunk::wordRows, &Chunk::shortRows, &Chunk::longRows, &Chunk::cutRows,
                                         &Chunk::otherHeaders, &Chunk::ambiguousCells})
                (whole.*tally).add(chunk.*tally);
            for (const auto& [column, oddities] : chunk.oddities) {
                whole.oddities[column].words.add(oddities.words);
                whole.oddities[column].moments |= oddities.moments;
            }
        }
        parallelFor(columns_.size(), [&](std::size_t index) {
            std::vector<double>& column = columns_[index];
            std::size_t rows = 0;
            for (const Chunk& chunk : chunks) {
                if (rows != chunk.firstSlot)
                    std::memmove(&column[rows], &column[chunk.firstSlot], chunk.rows * sizeof(double));
                rows += chunk.rows;
            }
            column.resize(rows);
        });
        return whole;
    }

    [[nodiscard]] std::size_t lineOf(const Tally& tally) const {
        std::size_t line = 1;
        for (std::size_t at = 0; at < tally.first; at += chunkBytes) {
            const std::string_view part = content_.substr(at, std::min(chunkBytes, tally.first - at));
            line += countOf(part, layout_.dialect.newline);
            input_.release(part);
        }
        return line;
    }

    [[nodiscard]] bool isFollowedByData(std::size_t place) const {
        std::string_view rest = content_.substr(place);
        for (int row = 0; row < 20 && !rest.empty(); ++row)
            if (const auto texts = takeRow(rest, layout_.dialect); !texts.empty() && cellOf(texts[0], 0).hasValue())
                return true;
        return false;
    }

    void refuseIfUnclear(const Chunk& whole) const {
        if (whole.ambiguousCells.count > 0)
            throw InputError("line {}: a number such as 1,234 could have a decimal comma or a thousands separator, and "
                             "no other number tells which. Save the file with decimal points and no such separator.",
                             lineOf(whole.ambiguousCells));
        if (whole.longRows.count > 1 + whole.rows / 100)
            throw InputError("line {}: the row has more than the {} cells of the header, as do {} others. Give every "
                             "column a name, and quote cells that hold the separator.",
                             lineOf(whole.longRows), columns_.size(), whole.longRows.count - 1);
        if (whole.otherHeaders.count > 0 && isFollowedByData(whole.otherHeaders.first))
            throw InputError(
                "line {}: a second table with other columns starts here. Save each table as a file of its own.",
                lineOf(whole.otherHeaders));
        if (whole.wordRows.count > 20 + 2 * whole.rows)
            throw InputError(
                "line {}: this and most of the lines after it are not rows of numbers, so it is not a log in "
                "a format that can be read. Export the log again, for instance as CSV.",
                lineOf(whole.wordRows));
        if (whole.rows == 0)
            throw InputError("it has no whole row of data. Export the log again.");
    }

    Source toSource(const Chunk& whole) {
        Source source{.notes = layout_.notes};
        const auto note = [&](const Tally& tally, std::string_view what) {
            if (tally.count > 0)
                source.notes.push_back(tally.note(lineOf(tally), what));
        };
        note(whole.cutRows, english("the file is cut off in this row, which is left out"));
        note(whole.wordRows, english("left out, as this is not a row of data"));
        note(whole.longRows, english("left out, as the row has more cells than the header"));
        note(whole.shortRows, english("the row has fewer cells than the header, so the last ones are missing"));

        Table table;
        LeftOut wordColumns;
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            const Heading& heading = layout_.headings[index];
            const std::string name = heading.name.empty() ? fmt::format("column {}", index + 1) : heading.name;
            const Oddities oddities = whole.oddities.contains(index) ? whole.oddities.at(index) : Oddities();
            const bool empty = std::ranges::all_of(columns_[index], [](double value) { return std::isnan(value); });
            if (empty && oddities.words.count > 0)
                wordColumns.add(name);
            if (empty && (oddities.words.count > 0 || heading.name.empty()))
                continue;
            note(oddities.words, english("\"{}\" is not a number here, and is read as missing", name));
            if (oddities.moments)
                unwrapClock(columns_[index]);
            table.columns.push_back({name, oddities.moments ? "s" : heading.unit, std::move(columns_[index])});
        }
        wordColumns.noteIn(source, english("they hold text"));
        source.tables.push_back(std::move(table));
        return source;
    }

    const Text& text_;
    std::string_view content_;
    const Layout& layout_;
    const Input& input_;
    std::vector<std::vector<double>> columns_;
    std::string marks_; ///< each column's decimal mark
    bool plainNumbers_ = true;
};

} // namespace

Source readRows(const Text& text, const Layout& layout, const Input& input) {
    return RowReader(text, layout, input).read();
}

} // namespace twintrack
