#include "engine/sheets/export_formats.h"

#include "engine/core/json.h"
#include "engine/sheets/tyre/axle_tir.h"

namespace twintrack {

std::span<const ExportFormat> exportFormats() {
    static constexpr auto table = std::to_array<ExportFormat>({
        {"json", "Complete sheet", "json", [](const Sheet& sheet) { return toText(sheet); }},
        {"csv", "Parameter table", "csv", sheetCsv},
        {"tir-front", "Front tyre (PAC2002)", "tir", frontTyreTir},
        {"tir-rear", "Rear tyre (PAC2002)", "tir", rearTyreTir},
    });
    return table;
}

const ExportFormat& exportFormatNamed(std::string_view name) {
    std::string choices;
    for (const ExportFormat& format : exportFormats()) {
        if (format.name == name)
            return format;
        choices.append(choices.empty() ? "" : ", ").append(format.name);
    }
    throw InputError("\"{}\" is not an export format. Use one of: {}.", name, choices);
}

} // namespace twintrack
