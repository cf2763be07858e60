#pragma once

#include "engine/sheets/sheet.h"

namespace twintrack {

// Each gives the bytes of one file. Those for another vehicle model say in it what that model cannot express, and throw
// InputError if the sheet lacks what the file is about. docs/exports.md has every field.

std::string sheetXlsx(const Sheet& sheet);
std::string sheetMatlab(const Sheet& sheet);
std::string sheetSsv(const Sheet& sheet);
std::string sheetOpenScenario(const Sheet& sheet);
std::string sheetCarla(const Sheet& sheet);
std::string sheetCommonRoad(const Sheet& sheet);
std::string sheetAutowareVehicle(const Sheet& sheet);
std::string sheetAutowareSimulator(const Sheet& sheet);
std::string sheetAutowareAccelMap(const Sheet& sheet);
std::string sheetAutowareBrakeMap(const Sheet& sheet);

} // namespace twintrack
