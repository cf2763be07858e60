#include "engine/sheets/exports/writers.h"
#include "engine/sheets/exports/writing.h"
#include "engine/sheets/method_used.h"

#include <xlsxwriter.h>

#include <cmath>
#include <variant>

namespace twintrack {
namespace {

/// One tab, with a header that stays in view. Text is written as text, so it never runs as a formula.
class XlsxTab {
public:
    using Value = std::variant<double, std::string_view>;

    XlsxTab(lxw_workbook* workbook, const char* name,
            std::initializer_list<std::pair<const char*, double>> columnsAndWidths)
        : sheet_(workbook_add_worksheet(workbook, name)) {
        lxw_format* header = workbook_add_format(workbook);
        format_set_bold(header);
        format_set_bottom(header, LXW_BORDER_THIN);
        lxw_col_t column = 0;
        for (const auto& [title, width] : columnsAndWidths) {
            worksheet_set_column(sheet_, column, column, width, nullptr);
            worksheet_write_string(sheet_, 0, column++, title, header);
        }
        worksheet_freeze_panes(sheet_, 1, 0);
        worksheet_set_landscape(sheet_);
        worksheet_fit_to_pages(sheet_, 1, 0);
    }

    void add(std::initializer_list<Value> values, lxw_format* format = nullptr) {
        constexpr std::size_t longestCell = 32'000;
        ++row_;
        lxw_col_t column = 0;
        for (const Value& value : values) {
            if (const auto* text = std::get_if<std::string_view>(&value))
                worksheet_write_string(sheet_, row_, column, oneLine(text->substr(0, longestCell)).c_str(), format);
            else if (std::isfinite(std::get<double>(value)))
                worksheet_write_number(sheet_, row_, column, std::get<double>(value), format);
            ++column;
        }
    }

private:
    lxw_worksheet* sheet_;
    lxw_row_t row_ = 0;
};

void addParameterTab(lxw_workbook* workbook, const Sheet& sheet) {
    XlsxTab tab(workbook, "Parameters",
                {{"Section", 12},
                 {"Name", 28},
                 {"Value", 13},
                 {"Unit", 14},
                 {"Lower 95%", 13},
                 {"Upper 95%", 13},
                 {"Status", 11},
                 {"Label", 36},
                 {"Definition", 90}});
    lxw_format* uncertain = workbook_add_format(workbook);
    format_set_font_color(uncertain, 0x80'8894);
    for (const SheetParameter& each : sheet.parameters)
        tab.add({nameOf(each.section), each.name, each.value, each.unit, boundsOf(each)[0], boundsOf(each)[1],
                 nameOf(each.status), each.label, each.definition},
                each.status == Status::Identified || each.status == Status::Given ? nullptr : uncertain);
}

void addScoreTab(lxw_workbook* workbook, const Sheet& sheet) {
    XlsxTab tab(workbook, "Errors",
                {{"Log", 32},
                 {"Data", 11},
                 {"Horizon [s]", 12},
                 {"Channel", 11},
                 {"Unit", 9},
                 {"RMSE", 13},
                 {"Maximum", 13},
                 {"Hold RMSE", 13},
                 {"Samples", 10}});
    for (const Score& each : sheet.scores)
        tab.add({each.log, nameOf(each.data), each.window > 0 ? XlsxTab::Value(each.window) : "free run",
                 nameOf(each.channel), infoOf(each.channel).unit, each.model.rmse, each.model.maximum, each.hold.rmse,
                 static_cast<double>(each.samples)});
}

void addMaskTab(lxw_workbook* workbook, const Sheet& sheet) {
    XlsxTab tab(workbook, "Masks", {{"Log", 32}, {"Start [s]", 16}, {"End [s]", 16}, {"Channel", 14}, {"Reason", 50}});
    for (const LogRecord& log : sheet.logs) {
        for (const Mask& mask : log.masks)
            tab.add({log.name, mask.stretch.start, mask.stretch.end, mask.channel ? nameOf(*mask.channel) : "all",
                     mask.reason});
        for (const Stretch& stretch : log.validationStretches)
            tab.add({log.name, stretch.start, stretch.end, "all", "not masked, but kept for validation"});
    }
}

void addProvenanceTab(lxw_workbook* workbook, const Sheet& sheet) {
    XlsxTab tab(workbook, "Provenance", {{"Item", 18}, {"Value", 50}, {"Detail", 70}});
    tab.add({"Vehicle", sheet.vehicle});
    tab.add({"TwinTrack", sheet.version});
    tab.add({"Method", nameOf(methodUsed(sheet)), fmt::format("seed {}", sheet.settings.seed)});
    tab.add({"Simulator", sheet.simulator, fmt::format("{} runs", sheet.simulatorRuns)});
    for (const LogRecord& log : sheet.logs)
        tab.add({log.use == DataUse::Training ? "Training log" : "Validation log", log.name, "SHA-256 " + log.hash});
    for (const TermVerdict& term : sheet.terms)
        tab.add(
            {"Model term", term.label, fmt::format("{}{}", term.on ? "on" : "off", term.forced ? ", by choice" : "")});
    for (const InseparablePair& pair : sheet.inseparable)
        tab.add({"Known only together", pair.first + " and " + pair.second,
                 fmt::format("correlation {:.3f}", pair.correlation)});
    for (const std::string& note : sheet.notes)
        tab.add({"Note", note});
}

} // namespace

std::string sheetXlsx(const Sheet& sheet) {
    return bytesWrittenBy([&](const char* path) {
        lxw_workbook* workbook = workbook_new(path);
        for (const auto addTab : {addParameterTab, addScoreTab, addMaskTab, addProvenanceTab})
            addTab(workbook, sheet);
        return workbook_close(workbook) == LXW_NO_ERROR;
    });
}

} // namespace twintrack
