#pragma once

#include "engine/core/error.h"
#include "engine/formats/readers.h"
#include "engine/formats/tyre/property_file.h"

#include <algorithm>
#include <cmath>

// Each parser that we wrote, as a function of bytes alone, for the property tests and the fuzzers.
namespace twintrack::test {

using Parser = Source (*)(std::string_view bytes);

inline Source readWithCompanion(Source (*reader)(const Input&), std::string_view bytes, std::string_view companion) {
    return reader(
        {.bytes = bytes, .file = "log", .options = {"signals.dbc"}, .readCompanion = [=](const std::filesystem::path&) {
             return std::string(companion);
         }});
}

inline constexpr std::string_view sampleDbc = R"(VERSION ""
NS_ :
    SG_MUL_VAL_
BO_ 1 Motion: 8 Abs
 SG_ speed : 0|16@1+ (0.01,0) [0|655.35] "m/s" Logger
 SG_ yaw_rate : 23|12@0- (0.1,-1) [-205|205] "°/s" Logger
CM_ SG_ 1 speed "A comment of two lines,
BO_ 1 NotAMessage: 8 Abs";
BO_ 2147484160 Wheels: 8 Abs
 SG_ page M : 0|2@1+ (1,0) [0|3] "" Logger
 SG_ left m0 : 8|8@1+ (1,0) [0|255] "" Logger
 SG_ right m1 : 8|32@1- (1,0) [0|0] "" Logger
SIG_VALTYPE_ 2147484160 right : 1;
SG_MUL_VAL_ 2147484160 left page 0-0, 2-3;
)";

inline constexpr std::string_view sampleCandump = "(10.000000) can0 001#E803FFE0\n"
                                                  "(10.010000) can0 00000200#0007\n"
                                                  "(10.020000) can0 00000200##1010000C03F\n"
                                                  " (10.030000)  can0  00000200   [2]  03 09\n"
                                                  "(10.040000) can0 001#R\n"
                                                  "(10.050000) can0 200#0007 R\n";

/// An info file and its ERG file are one input, split where this starts.
inline constexpr std::string_view ergStart = "CM-ERG";

inline Source parserCandump(std::string_view bytes) {
    return readWithCompanion(readCandump, bytes, sampleDbc);
}
inline Source parserDbc(std::string_view bytes) {
    return readWithCompanion(readCandump, sampleCandump, bytes);
}
inline Source parserDelimited(std::string_view bytes) {
    return readDelimited({bytes});
}
inline Source parserErg(std::string_view bytes) {
    const std::size_t start = std::min(bytes.find(ergStart), bytes.size());
    return readWithCompanion(readErg, bytes.substr(start), bytes.substr(0, start));
}
inline Source parserMdf3(std::string_view bytes) {
    return readMdf3({bytes});
}
inline Source parserMdf4(std::string_view bytes) {
    return readWithCompanion(readMdf4, bytes, sampleDbc);
}
/// A value that is set must be read back from the text.
inline Source parserTir(std::string_view bytes) {
    PropertyFile file(bytes);
    const double load = file.number("FNOMIN").value_or(1);
    const auto words = static_cast<double>(file.word("TYRESIDE").size() + file.unit("FORCE").size());
    file.set("LATERAL_COEFFICIENTS", "PCY1", 1.25, "Shape factor");
    if (PropertyFile(file.text()).number("PCY1") != 1.25)
        throw std::logic_error("a value was lost");
    return {.tables = {{.columns = {{.name = "values", .values = std::vector{load, words}}}}}};
}
inline Source parserTydex(std::string_view bytes) {
    return readTydex({bytes});
}
inline Source parserVbo(std::string_view bytes) {
    return readVbo({bytes});
}
inline Source parserXlsx(std::string_view bytes) {
    return readXlsx({bytes});
}

/// What the rest of the program relies on: columns of one length, with rows, a time column that exists, no infinity.
inline bool isSound(const Table& table) {
    return !table.columns.empty() && table.timeColumn.value_or(0) < table.columns.size() &&
           std::ranges::all_of(
               table.columns,
               [&](const Column& column) {
                   return !column.values.empty() && column.values.size() == table.columns[0].values.size() &&
                          std::ranges::none_of(column.values, [](double value) { return std::isinf(value); });
               });
}

inline bool refusesOrReadsSoundly(Parser parser, std::string_view bytes) {
    try {
        return std::ranges::all_of(parser(bytes).tables, isSound);
    } catch (const InputError&) {
        return true;
    }
}

} // namespace twintrack::test
