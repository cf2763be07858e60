// VBO, ERG, candump and DBC; and, for every parser, that damage gives a message or a sound result.

#include "engine/core/constants.h"
#include "tests/engine/formats/expect_source.h"
#include "tests/engine/formats/mixed_mdf.h"

#include <rapidcheck/gtest.h>

#include <cstdlib>

namespace twintrack::test {
namespace {

using testing::ElementsAre;

constexpr std::string_view vboHead = "File created on 01/02/2024\r\n\r\n[header]\r\nsatellites\r\ntime\r\nlatitude\r\n"
                                     "velocity kmh\r\nGear\r\nYawRate\r\nBrake\r\n\r\n"
                                     "[channel units]\r\n\r\ndeg/s\r\n\r\n\r\n"
                                     "[column names]\r\nsats time lat velocity Gear  YawRate Brake \r\n\r\n[data]\r\n";

std::string sampleVbo() {
    return std::string(vboHead) +
           "011 235959.99 +3608.05 054.614 2 +1.5E+00 0 \r\n011 000000.00 +3608.06 054.7 2 -2.5E-01 1 \r\n011 0000";
}

std::string ergFile(const std::vector<std::pair<double, std::int16_t>>& rows, bool bigEndian) {
    std::string file =
        fmt::format("#INFOFILE1.1\nFile.ByteOrder = {}Endian\nFile.At.1.Name = Time\nFile.At.1.Type = Double\n"
                    "Quantity.Time.Unit = s\nFile.At.2.Name = Car.v\nFile.At.2.Type = Short\n"
                    "Quantity.Car.v.Factor = 0.5\nFile.At.3.Name = $none$\nFile.At.3.Type = 6 Bytes\n",
                    bigEndian ? "Big" : "Little");
    const auto add = [&](auto number) {
        std::string bytes = littleEndian(number);
        file.append(bigEndian ? std::string(bytes.rbegin(), bytes.rend()) : bytes);
    };
    file.append(ergStart).append(4, '\0');
    add(std::uint16_t{16});
    file.append(4, '\0');
    for (const auto& [time, speed] : rows) {
        add(time);
        add(speed);
        file.append(6, '\0');
    }
    return file;
}

struct SeededParser {
    std::string name;
    Parser parser;
    std::vector<std::string> (*seeds)();
};

std::vector<std::string> sampleFiles(std::initializer_list<const char*> names) {
    std::vector<std::string> contents;
    for (const char* name : names)
        contents.push_back(readFile(formatSamples / name));
    return contents;
}

using Seeds = std::vector<std::string>;

const std::array<SeededParser, 10> seededParsers{{
    {"candump", parserCandump, [] { return Seeds{std::string(sampleCandump)}; }},
    {"dbc", parserDbc,
     [] { return Seeds{std::string(sampleDbc), std::string(sampleDbc) + "BA_ \"ProtocolType\" \"J1939\";\n"}; }},
    {"delimited", parserDelimited,
     [] {
         return Seeds{
             "Rate,10\n\n\"t\",\"v\",r\ns,km/h\n0,\"1,234.5\",\"a\nb\"\n1,NaN,c\n2,3,\n",
             "# t  v [m]\n 0  1e3\n 1  2\n",
             "Zeit;v (m/s);Tag\r\n23:59:59,5;1,5;01/02/2024 1:00 PM\r\n00:00:01;-2;2024-02-02T00:00:01+01:00\r\n"};
     }},
    {"erg", parserErg, [] { return Seeds{ergFile({{0, 1}, {0.1, -2}}, false), ergFile({{0, 1}}, true)}; }},
    {"mdf3", parserMdf3, [] { return sampleFiles({"channels.mdf"}); }},
    {"mdf4", parserMdf4,
     [] {
         Seeds seeds = sampleFiles({"channels.mf4", "deflated.mf4", "columns.mf4"});
         seeds.push_back(unfinalisedBusLog({{0.5, 1, "\xE8\x03\xFF\xE0"}, {0.75, 1, "\x01\x02"}}));
         return seeds;
     }},
    {"tir", parserTir,
     [] {
         return Seeds{"[UNITS]\r\nFORCE = 'kN'\r\n[MODEL]\r\nTYRESIDE = 'LEFT' $ side\r\n! "
                      "note\r\n[VERTICAL]\r\nFNOMIN = 4.5e0\r\n",
                      "[LATERAL_COEFFICIENTS]\npcy1=1.3$shape\n[SHAPE]\n{radial width}\n 1.0 0.0\n"};
     }},
    {"tydex", parserTydex,
     [] {
         return Seeds{"**HEADER\nRELEASE   Release of TYDEX-format                 1.3\n**CONSTANTS\n"
                      "FZW       Wheel load                    kN        4.5\n**MEASURCHANNELS\n"
                      "SLIPANGL  Slip angle                    deg       1         0         0\n"
                      "FYW       Lateral force                 N         10        1         -5\n**MEASURDATA 2\n-1.5 "
                      "20\n2 -30\n**END\n"};
     }},
    {"vbo", parserVbo, [] { return Seeds{sampleVbo()}; }},
    {"xlsx", parserXlsx, [] { return sampleFiles({"workbook.xlsx"}); }},
}};

} // namespace

TEST(Vbo, ReadsUnitsTimeOfDayAndACutRow) {
    const Source source = parserVbo(sampleVbo());
    EXPECT_THAT(headingsOf(source),
                ElementsAre("sats", "time [s]", "lat [arcmin]", "velocity [km/h]", "Gear", "YawRate [deg/s]", "Brake"));
    EXPECT_EQ(source.tables[0].timeColumn, 1);
    EXPECT_THAT(valuesOf(source, "time"), areNumbers({86'399.99, 86'400}));
    EXPECT_THAT(valuesOf(source, "YawRate"), areNumbers({1.5, -0.25}));
    EXPECT_THAT(source, hasNote("At line 23: the file is cut off"));
}

RC_GTEST_PROP(Vbo, TimeRunsOnFromAnyTimeOfDay, ()) {
    std::string text(vboHead);
    std::vector<double> expected;
    for (int row = 0, ticks = anyOf(0, 8'639'999); row < 30; ++row, ticks += anyOf(1, 50'000)) {
        text += fmt::format("011 {:02}{:02}{:02}.{:02} 0 0 0 0 0\r\n", ticks / 360'000 % 24, ticks / 6000 % 60,
                            ticks / 100 % 60, ticks % 100);
        expected.push_back(ticks / 100.0);
    }
    RC_ASSERT(testing::Value(valuesOf(parserVbo(text), "time"), areNumbers(expected)));
}

RC_GTEST_PROP(Erg, ReadsTheWholeRecordsInEitherByteOrder, (bool bigEndian)) {
    std::vector<std::pair<double, std::int16_t>> rows;
    std::vector<double> expected;
    for (int row = anyOf(2, 20); row > 0; --row) {
        rows.emplace_back(row, *rc::gen::arbitrary<std::int16_t>());
        expected.push_back(rows.back().second * 0.5);
    }
    const std::string file = ergFile(rows, bigEndian);
    RC_ASSERT(valuesOf(parserErg(file), "Car.v") == expected);
    const Source cut = parserErg(file.substr(0, file.size() - anyOf<std::size_t>(1, 15)));
    expected.pop_back();
    RC_ASSERT(valuesOf(cut, "Car.v") == expected);
    RC_ASSERT(testing::Value(cut, hasNote("cut off")));
}

TEST(Can, DecodesByteOrdersMultiplexingAndFloats) {
    const Source source = parserCandump(sampleCandump);
    EXPECT_THAT(headingsOf(source), ElementsAre("Motion.time [s]", "speed [m/s]", "yaw_rate [°/s]", "Wheels.time [s]",
                                                "page", "left", "right"));
    EXPECT_THAT(valuesOf(source, "speed"), areNumbers({10}));
    EXPECT_THAT(valuesOf(source, "yaw_rate"), areNumbers({-1.2}));
    EXPECT_THAT(valuesOf(source, "left"), areNumbers({7, notANumber, 9}));
    EXPECT_THAT(valuesOf(source, "right"), areNumbers({notANumber, 1.5, notANumber}));
    EXPECT_THAT(source, hasNote("1 of its 5 CAN frames are left out"));
    EXPECT_THAT(source, hasNote("At line 5: a remote or error frame"));
}

TEST(Can, KnowsJ1939MessagesFromAnySender) {
    const Source source =
        readWithCompanion(readCandump, "(1.0) can0 0CF00400#000000401F\n(2.0) can0 0CF00400#000000FFFF\n",
                          "BO_ 2364540158 EEC1: 8 X\n SG_ rpm : 24|16@1+ (0.125,0) [0|8031] \"rpm\" X\nBA_ "
                          "\"ProtocolType\" \"J1939\";\n");
    EXPECT_THAT(valuesOf(source, "rpm"), areNumbers({1000, notANumber}));
}

TEST(Can, AsksForADbcAndNamesItsFaults) {
    EXPECT_THAT([] { readCandump({sampleCandump}); }, refusesWith("--dbc FILE"));
    EXPECT_THAT([] { parserDbc("BO_ 1 A: 8 X\n SG_ a : 0|x@1+ (1,0) [0|0] \"\" X\n"); },
                refusesWith("signals.dbc: line 2"));
}

RC_GTEST_PROP(Can, ASignalIsItsBitsTakenOneByOne, (bool motorola, bool isSigned)) {
    const int start = anyOf(0, 63);
    const int bits = anyOf(1, 52);
    std::array<int, 16> data{};
    std::string line = "(1.0) can0 123##0";
    for (int& byte : data)
        line += fmt::format("{:02X}", byte = anyOf(0, 255));
    double expected = 0;
    for (int index = 0, bit = start; index < bits; ++index) {
        const int weight = motorola ? bits - 1 - index : index;
        expected += (data.at(bit / 8) >> bit % 8 & 1) * std::ldexp(isSigned && weight == bits - 1 ? -1 : 1, weight);
        bit += !motorola ? 1 : bit % 8 == 0 ? 15 : -1;
    }
    const std::string dbc = fmt::format("BO_ 291 M: 16 X\n SG_ s : {}|{}@{}{} (1,0) [0|0] \"\" X\n", start, bits,
                                        motorola ? 0 : 1, isSigned ? '-' : '+');
    RC_ASSERT(valuesOf(readWithCompanion(readCandump, line, dbc), "s") == std::vector{expected});
}

/// With TWINTRACK_FUZZ_SEEDS set, it also writes the seeds there as the fuzzers' first corpus.
class EveryParser : public testing::TestWithParam<std::size_t> {};

TEST_P(EveryParser, ReadsItsSeeds) {
    const SeededParser& each = seededParsers.at(GetParam());
    int number = 0;
    for (const std::string& seed : each.seeds()) {
        EXPECT_THAT(each.parser(seed).tables,
                    testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(testing::Truly(isSound))));
        if (const char* folder = std::getenv("TWINTRACK_FUZZ_SEEDS")) {
            std::filesystem::create_directories(std::filesystem::path(folder) / each.name);
            writeFile(std::filesystem::path(folder) / each.name / fmt::format("seed-{}", ++number), seed);
        }
    }
}

TEST_P(EveryParser, RefusesDamageOrReadsSoundly) {
    const SeededParser& each = seededParsers.at(GetParam());
    const Seeds seeds = each.seeds();
    EXPECT_TRUE(rc::check([&] {
        std::string bytes = *rc::gen::elementOf(seeds);
        for (int edits = anyOf(0, 6); edits > 0; --edits)
            bytes[anyOf<std::size_t>(0, bytes.size() - 1)] = static_cast<char>(anyOf(0, 255));
        if (anyOf(0, 2) == 0)
            bytes.resize(anyOf<std::size_t>(0, bytes.size()));
        RC_ASSERT(refusesOrReadsSoundly(each.parser, bytes));
    }));
}

INSTANTIATE_TEST_SUITE_P(Formats, EveryParser, testing::Range<std::size_t>(0, seededParsers.size()),
                         [](const auto& each) { return seededParsers.at(each.param).name; });

} // namespace twintrack::test
