#include "engine/core/spreadsheet_text.h"
#include "engine/sheets/export_formats.h"

#include <cmath>

namespace twintrack {

std::string sheetCsv(const Sheet& sheet) {
    std::string text = "section,name,value,unit,lower95,upper95,status,derived,label,definition\n";
    for (const SheetParameter& parameter : sheet.parameters) {
        const auto bound = [&](std::size_t side) {
            const bool known = parameter.interval95 && std::isfinite(parameter.interval95->at(side));
            return known ? fmt::format("{}", parameter.interval95->at(side)) : std::string();
        };
        text +=
            fmt::format("{},{},{},{},{},{},{},{},{},{}\n", nameOf(parameter.section), spreadsheetText(parameter.name),
                        parameter.value, spreadsheetText(parameter.unit), bound(0), bound(1), nameOf(parameter.status),
                        parameter.derived, spreadsheetText(parameter.label), spreadsheetText(parameter.definition));
    }
    return text;
}

} // namespace twintrack
