// Binary formats, on the files of samples/make_samples.py, and readSource itself.

#include "engine/core/constants.h"
#include "engine/core/json.h"
#include "engine/core/statistics.h"
#include "tests/engine/formats/expect_source.h"
#include "tests/engine/formats/mixed_mdf.h"
#include "tests/support/folders.h"

#include <rapidcheck/gtest.h>

namespace twintrack::test {
namespace {

auto isInEachRow(const std::function<double(double)>& valueOfRow, int rows = 40) {
    std::vector<double> expected(rows);
    for (int row = 0; row < rows; ++row)
        expected[row] = valueOfRow(row);
    return areNumbers(expected);
}

double sampleSpeed(double row) {
    return 10 + row / 4;
}

} // namespace

TEST(Mdf, ReadsTypesAndConversionsInEveryVersionAndStorage) {
    for (const char* name : {"channels.mdf", "channels.mf4", "deflated.mf4", "columns.mf4"}) {
        SCOPED_TRACE(name);
        const Source source = readSource(formatSamples / name);
        ASSERT_EQ(source.tables.size(), 2);
        EXPECT_EQ(source.tables[0].timeColumn, 0);
        EXPECT_THAT(valuesOf(source, "time"), isInEachRow([](double row) { return row / 100; }));
        EXPECT_THAT(valuesOf(source, "speed"), isInEachRow(sampleSpeed));
        EXPECT_THAT(valuesOf(source, "single"), isInEachRow(sampleSpeed));
        EXPECT_THAT(valuesOf(source, "big_endian"), isInEachRow([](double row) { return -300 * row; }));
        EXPECT_THAT(valuesOf(source, "a_channel_with_a_name_of_over_32_letters"),
                    isInEachRow([](double row) { return 1e5 * row; }));
        EXPECT_THAT(valuesOf(source, "linear"), isInEachRow([](double row) { return row / 2 - 40; }));
        EXPECT_THAT(valuesOf(source, "rational"), isInEachRow([](double row) { return (row * row + 2) / (row + 1); }));
        EXPECT_THAT(valuesOf(source, "formula"), isInEachRow([](double row) { return 2 * row + 1; }));
        EXPECT_THAT(valuesOf(source, "table"), isInEachRow([](double row) { return std::min(row / 4, 5.0); }));
        EXPECT_THAT(valuesOf(source, "gear"), isInEachRow([](double row) { return std::floor(row / 20); }));
        EXPECT_THAT(valuesOf(source, "time #2"), isInEachRow([](double row) { return row / 20; }, 8));
        EXPECT_EQ(columnNamed(source, "linear").unit, "°C");
        EXPECT_THAT(source.notes, testing::ElementsAre(testing::HasSubstr("label")));
    }
}

TEST(Mdf, ReadsInvalidSamplesAndRanges) {
    const Source source = readSource(formatSamples / "deflated.mf4");
    EXPECT_THAT(valuesOf(source, "flagged"),
                isInEachRow([](double row) { return std::fmod(row, 4) == 1 ? notANumber : sampleSpeed(row); }));
    EXPECT_THAT(valuesOf(source, "ranges"), isInEachRow([](double row) {
                    return row < 10 ? 1.5 : row < 20 ? 2.5 : -1;
                }));
}

RC_GTEST_PROP(Mdf, AnUnfinalisedBusLogGivesItsWholeFrames, ()) {
    std::vector<LoggedFrame> frames;
    std::vector<double> expected;
    for (int index = anyOf(2, 40); index > 0; --index) {
        const int raw = anyOf(0, 0xFFFF);
        frames.push_back(
            {0.01 * index, 1, littleEndian(static_cast<std::uint16_t>(raw)) + std::string(anyOf(2, 6), 'x')});
        expected.push_back(raw / 100.0);
    }
    const std::string file = unfinalisedBusLog(frames);
    RC_ASSERT(testing::Value(valuesOf(parserMdf4(file), "speed"), areNumbers(expected)));
    RC_ASSERT(testing::Value(readMdf4({file}), hasNote(fmt::format("{} raw CAN frames", frames.size()))));
    const Source cut = parserMdf4(file.substr(0, file.size() - anyOf<std::size_t>(1, 29)));
    expected.pop_back();
    RC_ASSERT(testing::Value(valuesOf(cut, "speed"), areNumbers(expected)));
    RC_ASSERT(testing::Value(cut, hasNote("cut off")));
}

TEST(Mdf, RefusesABlockThatUnpacksPastTheLimit) {
    std::string file = readFile(formatSamples / "deflated.mf4");
    file.replace(file.find("##DZ") + 32, 8, littleEndian(std::uint64_t{1} << 40));
    EXPECT_THAT([&] { parserMdf4(file); }, refusesWith("more than 16 GB"));
}

TEST(Matlab, ReadsStructsCellsAndMatricesInEveryVersion) {
    for (const char* name : {"version5.mat", "version7.mat", "version73.mat"}) {
        SCOPED_TRACE(name);
        const Source source = readSource(formatSamples / name);
        ASSERT_EQ(source.tables.size(), 2) << "gps has a time of its own";
        EXPECT_THAT(valuesOf(source, "car.speed"), isInEachRow(sampleSpeed));
        EXPECT_THAT(valuesOf(source, "car.gear"), isInEachRow([](double row) { return std::floor(row / 20); }));
        EXPECT_THAT(valuesOf(source, "wheels(2)"), isInEachRow([](double row) { return -sampleSpeed(row); }));
        EXPECT_THAT(valuesOf(source, "runs(2).speed"), isInEachRow([](double row) { return sampleSpeed(row) + 2; }));
        EXPECT_THAT(valuesOf(source, "cells{2}"), isInEachRow([](double row) { return sampleSpeed(row) + 3; }));
        EXPECT_EQ(columnNamed(source, "north").unit, "m");
        EXPECT_THAT(source, hasNote("car.mass"));
    }
}

TEST(Matlab, ACutFileGivesItsWholeVariables) {
    const ScratchFolder folder;
    const std::string file = readFile(formatSamples / "version7.mat");
    const Source source = readSource(folder.write("cut.mat", file.substr(0, file.size() - 20)));
    EXPECT_THAT(valuesOf(source, "car.speed"), isInEachRow(sampleSpeed));
    EXPECT_THAT(headingsOf(source), testing::Not(testing::Contains("gps.time")));
    EXPECT_THAT(source, hasNote("cut off"));
}

TEST(Hdf5, ReadsVectorsMatricesAndRecords) {
    const Source source = readSource(formatSamples / "plain.h5");
    EXPECT_THAT(headingsOf(source),
                testing::ElementsAre("car/speed [m/s]", "x [m]", "y [m]", "time", "imu/t", "imu/ax"));
    EXPECT_THAT(valuesOf(source, "car/speed"), isInEachRow(sampleSpeed));
    EXPECT_THAT(valuesOf(source, "y"), isInEachRow([](double row) { return -row; }));
    EXPECT_THAT(valuesOf(source, "imu/ax"), isInEachRow([](double row) { return row; }, 20));
}

TEST(Xlsx, FindsTheTableAndReadsDatesAsSeconds) {
    const Source source = readSource(formatSamples / "workbook.xlsx");
    EXPECT_THAT(headingsOf(source), testing::ElementsAre("when [s]", "속도 [m/s]", "brake [bar]"));
    EXPECT_NEAR(valuesOf(source, "when")[39], 1'716'990'839.39, 1e-6);
    EXPECT_THAT(valuesOf(source, "속도"), isInEachRow(sampleSpeed));
    EXPECT_THAT(valuesOf(source, "brake"),
                isInEachRow([](double row) { return std::fmod(row, 2) == 1 ? row : notANumber; }));
    EXPECT_THAT(source, hasNote("Sheet \"About\" is left out"));
}

TEST(ReadSource, NamesHashesAndNumbersRepeatedColumns) {
    const ScratchFolder folder;
    const Source source = readSource(folder.write("run.dat", "t,v,v,v\n0,1,2,3\n"));
    EXPECT_EQ(source.name, "run.dat");
    EXPECT_EQ(source.format, "delimited");
    EXPECT_EQ(source.hash, "d61dc9ddb76bfee273b912e672045733288b20a2489ae184ba62dd9ca62e48dc");
    EXPECT_THAT(headingsOf(source), testing::ElementsAre("t", "v", "v #2", "v #3"));
}

TEST(ReadSource, NamesTheFileAndTheCause) {
    const ScratchFolder folder;
    EXPECT_THAT([&] { readSource(folder / "absent.csv"); }, refusesWith("absent.csv: cannot be opened"));
    EXPECT_THAT([&] { readSource(folder.path()); }, refusesWith("this is a folder"));
    EXPECT_THAT([&] { readSource(folder.write("empty.csv", "")); }, refusesWith("empty.csv: the file is empty"));
    EXPECT_THAT([&] { readSource(folder.write("log.gz", "\x1F\x8B")); }, refusesWith("gzip"));
    EXPECT_THAT([&] { readSource(folder.write("log.ld", std::string("1,2\0\0\n3,4\n", 10))); },
                refusesWith("neither text nor"));
    EXPECT_THAT([&] { readSource(folder.write("run.erg", "CM-ERG")); }, refusesWith("run.erg.info"));
    EXPECT_THAT([&] { readSource("LICENSE"); }, refusesWith("LICENSE: "));
}

TEST(ReadSource, ReportsProgressAndStopsWhenAsked) {
    for (const char* name :
         {"channels.mdf", "deflated.mf4", "version7.mat", "version73.mat", "plain.h5", "workbook.xlsx"}) {
        std::vector<double> fractions;
        readSource(formatSamples / name, {},
                   Job({}, [&](const Progress& progress) { fractions.push_back(progress.fraction); }));
        EXPECT_TRUE(std::ranges::is_sorted(fractions)) << name;
        EXPECT_EQ(fractions.back(), 1);
        std::stop_source stop;
        int reports = 0;
        EXPECT_THROW(readSource(formatSamples / name, {},
                                Job(stop.get_token(), [&](const Progress&) { ++reports, stop.request_stop(); })),
                     Cancelled);
        EXPECT_EQ(reports, 1) << name;
    }
}

TEST(ReadSource, AgreesWithIndependentReadersOnRealLogs) {
    const std::filesystem::path raw = sharedData("raw");
    if (!exists(raw))
        GTEST_SKIP() << raw << " is absent";
    for (const Json& answer : readJson(raw / "answers.json")) {
        SCOPED_TRACE(answer.dump());
        const Source source = readSource(raw / answer["file"].get<std::string>(),
                                         {answer.contains("dbc") ? raw / answer["dbc"].get<std::string>() : ""});
        const std::vector<double> values = valuesOf(source, answer["channel"].get<std::string>());
        EXPECT_EQ(values.size(), answer["samples"].get<std::size_t>());
        if (answer.contains("mean")) {
            EXPECT_NEAR(mean(values), answer["mean"].get<double>(), 1e-4);
        }
    }
}

} // namespace twintrack::test
