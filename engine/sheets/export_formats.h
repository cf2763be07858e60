#pragma once

#include "engine/sheets/sheet.h"

#include <span>

namespace twintrack {

struct ExportFormat {
    std::string_view name; ///< as --format takes it
    std::string_view label;
    std::string_view extension;
    std::string (*write)(const Sheet& sheet); ///< the file's bytes
};

std::span<const ExportFormat> exportFormats();

/// Throws InputError, listing the choices.
const ExportFormat& exportFormatNamed(std::string_view name);

/// One row a parameter, in the units of the JSON sheet.
std::string sheetCsv(const Sheet& sheet);

} // namespace twintrack
