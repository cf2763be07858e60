// Each sheet becomes delimited text, so that headers, units and odd cells are understood as they are in a CSV.

#include "engine/core/english.h"
#include "engine/formats/readers.h"
#include "engine/formats/text/cell.h"
#include "engine/formats/text/text.h"
#include "engine/formats/xlsx/archive.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

namespace twintrack {
namespace {

constexpr std::size_t mostSheetRows = 1'048'576;
constexpr std::size_t mostSheetColumns = 16'384;

struct Workbook {
    std::vector<std::pair<std::string, std::string>> sheets; ///< name and part
    std::vector<std::string> strings;
    std::vector<bool> styleShowsTime;
    double unixEpoch = 25'569; ///< in the workbook's days
};

std::size_t indexIn(std::string_view text) {
    std::size_t value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

/// Whether a number format has hours, seconds, days or years outside its literal text and its colours.
bool showsTime(std::string_view code) {
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at] == '"' || (code[at] == '[' && code.substr(at + 1, 1).find_first_of("hms") != 0))
            at = std::min(code.find(code[at] == '"' ? '"' : ']', at + 1), code.size());
        else if (code[at] == '\\' || code[at] == '_')
            ++at;
        else if (std::string_view("hsdyHSDY").contains(code[at]))
            return true;
    }
    return false;
}

std::vector<bool> readTimeStyles(XmlArchive& archive, const std::string& part, const Job& job) {
    std::map<std::size_t, bool> custom;
    std::vector<bool> styles;
    bool inCellStyles = false;
    const auto open = [&](const XmlElement& element) {
        const std::size_t id = indexIn(element["numFmtId"]);
        inCellStyles = inCellStyles || element.name == "cellXfs";
        if (element.name == "numFmt")
            custom[id] = showsTime(element["formatCode"]);
        else if (element.name == "xf" && inCellStyles)
            styles.push_back(custom.contains(id)
                                 ? custom[id]
                                 : (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47));
    };
    archive.parse(
        part,
        {open, [&](std::string_view name, std::string_view) { inCellStyles = inCellStyles && name != "cellXfs"; }},
        job);
    return styles;
}

std::vector<std::string> readSharedStrings(XmlArchive& archive, const std::string& part, const Job& job) {
    std::vector<std::string> strings;
    std::string current;
    bool phonetic = false;
    const auto close = [&](std::string_view name, std::string_view text) {
        if (name == "t" && !phonetic)
            current += text;
        else if (name == "si")
            strings.push_back(std::exchange(current, {}));
        phonetic = phonetic && name != "rPh";
    };
    archive.parse(part, {[&](const XmlElement& element) { phonetic = phonetic || element.name == "rPh"; }, close}, job);
    return strings;
}

Workbook readWorkbook(XmlArchive& archive, const Job& job) {
    if (!archive.has("xl/workbook.xml"))
        throw InputError("this is a zip archive, but not an xlsx workbook. Unpack it and open the log in it, or save "
                         "the spreadsheet as .xlsx or CSV.");
    std::map<std::string, std::string> parts; // by identifier and by type
    const auto addPart = [&](const XmlElement& element) {
        const std::string target(element["Target"]);
        const std::string_view type = element["Type"];
        parts[std::string(element["Id"])] = parts[std::string(type.substr(type.rfind('/') + 1))] =
            target.starts_with('/') ? target.substr(1) : "xl/" + target;
    };
    archive.parse("xl/_rels/workbook.xml.rels", {addPart}, job.part(0, 0));

    Workbook workbook;
    const auto addSheet = [&](const XmlElement& element) {
        if (element.name == "sheet")
            workbook.sheets.emplace_back(element["name"], parts[std::string(element["id"])]);
        else if (element["date1904"] == "1" || element["date1904"] == "true")
            workbook.unixEpoch = 24'107;
    };
    archive.parse("xl/workbook.xml", {addSheet}, job.part(0, 0));
    if (parts.contains("styles"))
        workbook.styleShowsTime = readTimeStyles(archive, parts["styles"], job.part(0, 0));
    if (parts.contains("sharedStrings"))
        workbook.strings = readSharedStrings(archive, parts["sharedStrings"], job);
    return workbook;
}

/// Collects a sheet's cells as text between tabs, with one line for each row of the sheet.
class SheetText {
public:
    explicit SheetText(const Workbook& workbook) : workbook_(workbook) {}

    void open(const XmlElement& element) {
        if (element.name == "row") {
            const std::size_t number = std::max(indexIn(element["r"]), rows_.size() + 1);
            if (number > mostSheetRows)
                throw InputError("row {} lies beyond the last row of a sheet. Save the workbook again.", number);
            rows_.resize(number);
            column_ = 0;
        } else if (element.name == "c") {
            std::size_t stated = 0;
            for (const char letter : element["r"].substr(0, 4))
                stated =
                    letter >= 'A' && letter <= 'Z' ? stated * 26 + static_cast<std::size_t>(letter - 'A' + 1) : stated;
            column_ = std::max(stated, column_ + 1);
            if (column_ > mostSheetColumns || rows_.empty())
                throw InputError("row {}: a cell lies outside the sheet. Save the workbook again.", rows_.size());
            type_ = element["t"];
            style_ = indexIn(element["s"]);
            content_.clear();
        }
    }

    void close(std::string_view name, std::string_view text) {
        if (name == "v" || name == "t")
            content_ += text;
        else if (name == "c" && !content_.empty() && column_ > 0 && column_ > rows_.back().last)
            addCell();
    }

    /// Without the empty columns on either side.
    [[nodiscard]] std::string text() const {
        std::string text;
        if (last_ == 0)
            return text;
        Allowance().takeValues(last_ - first_ + 1, rows_.size());
        for (const Row& row : rows_) {
            if (row.last > 0)
                text.append(row.first - first_, '\t').append(row.text).append(last_ - row.last, '\t');
            text += '\n';
        }
        return text;
    }

private:
    struct Row {
        std::size_t first = 0; ///< columns, counted from 1
        std::size_t last = 0;
        std::string text;
    };

    void addCell() {
        Row& row = rows_.back();
        row.first = row.last == 0 ? column_ : row.first;
        const std::string cell = std::string(column_ - std::max(row.last, row.first), '\t') + cellText();
        allowance_.takeUnpacked(cell.size());
        row.text += cell;
        row.last = column_;
        first_ = std::min(first_, column_);
        last_ = std::max(last_, column_);
    }

    [[nodiscard]] std::string cellText() const {
        if (const std::optional<double> number = type_.empty() || type_ == "n" ? parseNumber(content_) : std::nullopt) {
            if (style_ < workbook_.styleShowsTime.size() && workbook_.styleShowsTime[style_] && *number >= 0 &&
                *number < 1e6)
                return clockText(*number);
            // The exponent keeps 1.234 from being read as thousands beside text cells with decimal commas.
            return !content_.contains('.') || content_.find_first_of("eE") != std::string::npos ? content_
                                                                                                : content_ + "e0";
        }
        const bool shared = type_ == "s" && indexIn(content_) < workbook_.strings.size();
        std::string quoted = "\"";
        for (const char character : shared ? workbook_.strings[indexIn(content_)] : content_)
            quoted.append(character == '"' ? 2 : 1, character == '\n' || character == '\r' ? ' ' : character);
        return quoted + '"';
    }

    /// Hours, minutes and seconds: since 1970 for a date. Days as a double hold about a microsecond.
    [[nodiscard]] std::string clockText(double days) const {
        const long long ticks =
            std::llround((days >= workbook_.unixEpoch ? days - workbook_.unixEpoch : days) * 86'400e5);
        const long long seconds = ticks / 100'000;
        return fmt::format("{}:{:02}:{:02}.{:05}", seconds / 3600, seconds / 60 % 60, seconds % 60, ticks % 100'000);
    }

    const Workbook& workbook_;
    std::vector<Row> rows_;
    std::size_t first_ = mostSheetColumns;
    std::size_t last_ = 0;
    std::size_t column_ = 0;
    std::string type_;
    std::size_t style_ = 0;
    std::string content_;
    Allowance allowance_;
};

std::string readSheetText(XmlArchive& archive, const Workbook& workbook, const std::string& part, const Job& job) {
    SheetText sheet(workbook);
    archive.parse(part,
                  {[&](const XmlElement& element) { sheet.open(element); },
                   [&](std::string_view name, std::string_view text) { sheet.close(name, text); }},
                  job);
    return sheet.text();
}

} // namespace

bool isXlsx(const Input& input) {
    return input.bytes.starts_with("PK\x03\x04");
}

Source readXlsx(const Input& input) {
    XmlArchive archive(input.bytes);
    const Workbook workbook = readWorkbook(archive, input.job.part(0, 0.05));
    Source source;
    Allowance allowance;
    for (std::size_t index = 0; index < workbook.sheets.size(); ++index) {
        const auto& [name, part] = workbook.sheets[index];
        const double share = 0.95 / static_cast<double>(workbook.sheets.size());
        const Job job =
            input.job.part(0.05 + share * static_cast<double>(index), 0.05 + share * static_cast<double>(index + 1));
        const std::string text = readSheetText(archive, workbook, part, job.part(0, 0.9));
        if (text.empty())
            continue;
        Source sheet;
        try {
            sheet = readDelimited({.bytes = text, .job = job.part(0.9, 1)});
        } catch (const InputError& error) {
            source.notes.push_back(english("Sheet \"{}\" is left out: {}", name, error.what()));
        }
        for (const std::string& note : sheet.notes)
            source.notes.push_back(english("Sheet \"{}\": {}", name, note));
        for (Table& table : sheet.tables) {
            allowance.takeColumns(table.columns.size(), table.columns.front().values.size());
            source.tables.push_back(std::move(table));
        }
    }
    return source;
}

} // namespace twintrack
