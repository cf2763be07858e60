#include "engine/core/hdf5_lock.h"
#include "engine/core/json.h"
#include "engine/sheets/exports/writers.h"
#include "engine/sheets/exports/writing.h"

#include <matio.h>

#include <algorithm>
#include <set>

namespace twintrack {
namespace {

matvar_t* matlabNumbers(std::vector<double> numbers) {
    std::array<std::size_t, 2> shape{1, numbers.size()};
    return Mat_VarCreate(nullptr, MAT_C_DOUBLE, MAT_T_DOUBLE, 2, shape.data(), numbers.data(), 0);
}

matvar_t* matlabText(std::string text, const char* name = nullptr) {
    const auto characters = std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
    std::array<std::size_t, 2> shape{1, static_cast<std::size_t>(characters)};
    return Mat_VarCreate(name, MAT_C_CHAR, MAT_T_UTF8, 2, shape.data(), text.data(), 0);
}

/// A field's name starts with a letter, has only letters, digits and underscores, and is at most 63 long.
std::vector<std::string> matlabFieldNames(const Sheet& sheet) {
    const auto isLetter = [](char each) { return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z'); };
    std::vector<std::string> names;
    std::set<std::string> used;
    for (const SheetParameter& parameter : sheet.parameters) {
        std::string stem = (isLetter(parameter.name[0]) ? parameter.name : "x" + parameter.name).substr(0, 56);
        std::ranges::replace_if(stem, [&](char each) { return !isLetter(each) && (each < '0' || each > '9'); }, '_');
        std::string name = stem;
        for (int number = 2; !used.insert(name).second; ++number)
            name = fmt::format("{}_{}", stem, number);
        names.push_back(name);
    }
    return names;
}

/// With a field for each parameter.
matvar_t* matlabStruct(const char* name, const Sheet& sheet, matvar_t* (*valueOf)(const SheetParameter&)) {
    const std::vector<std::string> names = matlabFieldNames(sheet);
    std::vector<const char*> fields(names.size());
    std::ranges::transform(names, fields.begin(), &std::string::c_str);
    std::array<std::size_t, 2> shape{1, 1};
    matvar_t* variable =
        Mat_VarCreateStruct(name, 2, shape.data(), fields.data(), static_cast<unsigned>(fields.size()));
    for (std::size_t index = 0; index < fields.size(); ++index)
        Mat_VarSetStructFieldByIndex(variable, index, 0, valueOf(sheet.parameters[index]));
    return variable;
}

} // namespace

std::string sheetMatlab(const Sheet& sheet) {
    const std::string json = Json(sheet).dump(-1, ' ', true, Json::error_handler_t::replace);
    return bytesWrittenBy([&](const char* path) {
        const auto lock = lockHdf5(); // matio uses that library
        mat_t* file = Mat_CreateVer(path, nullptr, MAT_FT_MAT5);
        bool written = file != nullptr;
        for (matvar_t* variable : {
                 matlabStruct("parameters", sheet,
                              [](const SheetParameter& each) { return matlabNumbers({each.value}); }),
                 matlabStruct("units", sheet,
                              [](const SheetParameter& each) { return matlabText(oneLine(each.unit)); }),
                 matlabStruct(
                     "interval95", sheet,
                     [](const SheetParameter& each) { return matlabNumbers({boundsOf(each)[0], boundsOf(each)[1]}); }),
                 matlabStruct("status", sheet,
                              [](const SheetParameter& each) { return matlabText(std::string(nameOf(each.status))); }),
                 matlabText(originOf(sheet), "origin"),
                 matlabText(json, "sheet_json"),
             }) {
            written = written && Mat_VarWrite(file, variable, MAT_COMPRESSION_NONE) == 0;
            Mat_VarFree(variable);
        }
        return file != nullptr && Mat_Close(file) == 0 && written;
    });
}

} // namespace twintrack
