#pragma once

#include "engine/sheets/sheet.h"

#include <functional>

namespace pugi {
class xml_document; // NOLINT(readability-identifier-naming)
}

namespace twintrack {

/// Without line breaks and control characters, so that a user's words cannot end a comment or spoil XML.
std::string oneLine(std::string_view text);

/// Such as "Saloon, calibrated by TwinTrack 0.1.0 on run1.csv, run2.csv".
std::string originOf(const Sheet& sheet);

/// Such as "identified, 95% within 1390 to 1475".
std::string certaintyOf(const SheetParameter& parameter);

/// The parameter's interval, or NaN on a side where it has none.
std::array<double, 2> boundsOf(const SheetParameter& parameter);

/// YAML comments: the sheet's origin, then these lines.
std::string yamlHead(const Sheet& sheet, std::initializer_list<std::string_view> lines);

/// `key: value  # remark`, always with a decimal point, as ROS 2 would take a whole number for an integer.
std::string yamlLine(std::string_view key, double value, std::string_view remark);

std::string xmlText(const pugi::xml_document& document);

/// For libraries that write only to a named file: gives them one in memory, and returns what they wrote.
std::string bytesWrittenBy(const std::function<bool(const char* path)>& write);

} // namespace twintrack
