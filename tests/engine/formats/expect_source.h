#pragma once

#include "engine/formats/reader.h"
#include "tests/engine/formats/parsers.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace twintrack::test {

inline const std::filesystem::path formatSamples = "tests/engine/formats/samples";

inline const Column& columnNamed(const Source& source, std::string_view name) {
    for (const Table& table : source.tables)
        for (const Column& column : table.columns)
            if (column.name == name)
                return column;
    throw Failure("no column {}", name);
}

inline std::vector<double> valuesOf(const Source& source, std::string_view name) {
    const Samples& values = columnNamed(source, name).values;
    return {values.begin(), values.end()};
}

/// Such as "vx [m/s]".
inline std::vector<std::string> headingsOf(const Source& source) {
    std::vector<std::string> headings;
    for (const Table& table : source.tables)
        for (const Column& column : table.columns)
            headings.push_back(column.unit.empty() ? column.name : column.name + " [" + column.unit + "]");
    return headings;
}

inline auto areNumbers(const std::vector<double>& expected) {
    return testing::Pointwise(testing::NanSensitiveDoubleNear(1e-9), expected);
}

inline auto hasNote(const std::string& part) {
    return testing::Field(&Source::notes, testing::Contains(testing::HasSubstr(part)));
}

inline auto refusesWith(const std::string& part) {
    return testing::ThrowsMessage<InputError>(testing::HasSubstr(part));
}

/// For properties: a whole number from `least` to `most`, however small the size of the trial.
template <class Whole>
Whole anyOf(Whole least, Whole most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<Whole>(least, most + 1));
}

} // namespace twintrack::test
