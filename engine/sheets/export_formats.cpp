#include "engine/sheets/export_formats.h"

#include "engine/core/json.h"
#include "engine/sheets/exports/writers.h"
#include "engine/sheets/tyre/axle_tir.h"

namespace twintrack {

std::span<const ExportFormat> exportFormats() {
    static constexpr auto table = std::to_array<ExportFormat>({
        {"json", "Complete sheet", "json", [](const Sheet& sheet) { return toText(sheet); }},
        {"csv", "Parameter table", "csv", sheetCsv},
        {"tir-front", "Front tyre (PAC2002)", "tir", frontTyreTir},
        {"tir-rear", "Rear tyre (PAC2002)", "tir", rearTyreTir},
        {"xlsx", "Excel workbook", "xlsx", sheetXlsx},
        {"mat", "MATLAB", "mat", sheetMatlab},
        {"ssv", "SSP parameter values", "ssv", sheetSsv},
        {"autoware-vehicle", "Autoware vehicle info", "param.yaml", sheetAutowareVehicle},
        {"autoware-simulator", "Autoware planning simulator", "param.yaml", sheetAutowareSimulator},
        {"autoware-accel-map", "Autoware accel map", "csv", sheetAutowareAccelMap},
        {"autoware-brake-map", "Autoware brake map", "csv", sheetAutowareBrakeMap},
        {"carla", "CARLA 0.9 physics control", "json", sheetCarla},
        {"commonroad", "CommonRoad vehicle", "yaml", sheetCommonRoad},
        {"openscenario", "OpenSCENARIO vehicle catalog", "xosc", sheetOpenScenario},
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
