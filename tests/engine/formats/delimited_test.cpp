#include "engine/core/constants.h"
#include "engine/formats/canonical_csv.h"
#include "tests/engine/formats/expect_source.h"

#include <rapidcheck/gtest.h>

#include <charconv>

namespace twintrack::test {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Delimited, ReadsTheSameTableHoweverItIsSaved) {
    for (const char* text : {
             "time [s],vx [m/s]\n0.5,1234.25\n1.5,-2\n",
             "\xEF\xBB\xBFtime [s],vx [m/s]\r\n0.5,1234.25\r\n1.5,-2",
             "time [s],vx [m/s]\r0.5,1234.25\r1.5,-2\r",
             "# time(s), vx(m/s)\n0.5, +1234.25 \n1.5, -2e0\n",
             "sep=;\ntime [s];vx [m/s]\n0,5;1.234,25\n;\n1,5;-2\n",
             "time\tvx\ns\tm/s\n0,5\t1\u00A0234,25\n\n1,5\t\u22122\n",
             "time,vx\n0.5 s,1234.25 m/s\n1.5 s,-2 m/s\n",
             "time [s],vx [m/s]\n0.5,1234.25\n1.5,(2)\n",
             "time [s],vx [m/s]\n0.5,1234.25\n1.5,2-\n",
             "time [s]|vx [m/s]|\n0.5|1234.25|\n1.5|-2|\n",
             "  time [s]   vx [m/s]\n   0.5   1234.25\n   1.5   -2\n",
             "\"time [s]\",\"vx [m/s]\"\n\"0,5\",\"1234,25\"\n\"1,5\",\"-2\"\n",
             "time [s],vx [m/s]\n0.5,\"1,234.25\"\n1.5,-2\n",
             "Slalom, run 3\nRate,100\nDate,01/02/2024\n\ntime,vx\n[s],[m/s]\n\n0.5,1234.25\n1.5,-2\n",
         }) {
        SCOPED_TRACE(text);
        const Source source = parserDelimited(text);
        ASSERT_THAT(headingsOf(source), ElementsAre("time [s]", "vx [m/s]"));
        EXPECT_THAT(valuesOf(source, "time"), areNumbers({0.5, 1.5}));
        EXPECT_THAT(valuesOf(source, "vx"), areNumbers({1234.25, -2}));
        EXPECT_THAT(source.notes, IsEmpty());
    }
}

TEST(Delimited, OtherNumbersTellADecimalMarkFromAThousandsSeparator) {
    EXPECT_THAT(valuesOf(parserDelimited("t;v\n0,5;1.234\n"), "v"), areNumbers({1234}));
    EXPECT_THAT(valuesOf(parserDelimited("t;v\n0,5;1,234\n"), "v"), areNumbers({1.234}));
    EXPECT_THAT(valuesOf(parserDelimited("t;v\n0.5;1,234\n"), "v"), areNumbers({1234}));
    EXPECT_THAT(valuesOf(parserDelimited("t;a;v\n0.5;0,5;1,234\n"), "v"), areNumbers({1.234}));
}

TEST(Delimited, DecodesNamesAndUnits) {
    EXPECT_THAT(headingsOf(parserDelimited("time,steering angle [°],speed\n0,1,2\n")),
                ElementsAre("time", "steering angle [°]", "speed"));
    EXPECT_THAT(headingsOf(parserDelimited("time,steering angle [\xB0]\n0,1\n")),
                ElementsAre("time", "steering angle [°]"));
    EXPECT_THAT(headingsOf(parserDelimited(
                    "\xBD\xC3\xB0\xA3 [s],\xC2\xF7\xBC\xD3 [km/h],\xC1\xB6\xC7\xE2\xB0\xA2 [deg]\n0,1,2\n")),
                ElementsAre("시간 [s]", "차속 [km/h]", "조향각 [deg]"));
    const std::u16string wide = u"\uFEFFtime\t속도\r\n0\t1.5\r\n";
    EXPECT_THAT(valuesOf(parserDelimited({reinterpret_cast<const char*>(wide.data()), 2 * wide.size()}), "속도"),
                areNumbers({1.5}));
}

TEST(Delimited, KeepsBracketsThatAreNotUnits) {
    EXPECT_THAT(headingsOf(parserDelimited("acc x (IMU),wheel[0],p (kPa)\n1,2,3\n")),
                ElementsAre("acc x (IMU)", "wheel[0]", "p [kPa]"));
}

TEST(Delimited, SkipsRowsOfSourcesAndOfColumnNumbers) {
    const Source source = parserDelimited("t,a,b,c,d\ns,m,m,m,m\n,gps,gps,gps,gps\n,,1,2,3\n0,5,6,7,8\n1,5,6,7,9\n");
    EXPECT_THAT(headingsOf(source), ElementsAre("t [s]", "a [m]", "b [m]", "c [m]", "d [m]"));
    EXPECT_THAT(valuesOf(source, "d"), areNumbers({8, 9}));
}

TEST(Delimited, KnowsARowOfUnitsThatAreMostlyUnusual) {
    EXPECT_THAT(headingsOf(parserDelimited("Elapsed,Speed,Mix,Fix,Link\ns,km/h,lambda,DOP,dBm\n0,1,2,3,4\n")),
                ElementsAre("Elapsed [s]", "Speed [km/h]", "Mix [lambda]", "Fix [DOP]", "Link [dBm]"));
}

TEST(Delimited, ReadsClocksAndDatesAsSeconds) {
    const auto seconds = [](const std::string& first, const std::string& second) {
        const Source source = parserDelimited("when;v\n" + first + ";1\n" + second + ";2\n");
        EXPECT_EQ(columnNamed(source, "when").unit, "s");
        return valuesOf(source, "when");
    };
    EXPECT_THAT(seconds("23:59:59,5", "00:00:00,5"), areNumbers({86'399.5, 86'400.5}));
    EXPECT_THAT(seconds("59:59.5", "00:00.5"), areNumbers({3599.5, 3600.5}));
    EXPECT_THAT(seconds("11:59:59 AM", "12:00:01 PM"), areNumbers({43'199, 43'201}));
    EXPECT_THAT(seconds("2024-05-29T15:53:59.5+02:00", "2024-05-29 13:54:00Z"),
                areNumbers({1'716'990'839.5, 1'716'990'840}));
    EXPECT_THAT(seconds("29.05.2024 13:53:59", "29-May-2024 13:54"), areNumbers({1'716'990'839, 1'716'990'840}));
    EXPECT_THAT(seconds("01/02/2024 23:59:59", "01/03/2024 00:00:00"), areNumbers({1'704'239'999, 1'704'240'000}));
    EXPECT_THAT(seconds("02/01/2024 23:59:59", "03/01/2024 00:00:00"), areNumbers({1'704'239'999, 1'704'240'000}));
}

TEST(Delimited, TellsOfAllThatItLeavesOut) {
    const Source source = parserDelimited(
        "t,v,remark\n0,1,a\n1,oops,\"b\nc\"\n2,#N/A,d\n# stop\nt,v,remark\n3,4,e\n4,5,e\nTotal,10,\n5,6");
    EXPECT_THAT(valuesOf(source, "v"), areNumbers({1, notANumber, notANumber, 4, 5}));
    EXPECT_THAT(source, hasNote("At line 3: \"v\" is not a number"));
    EXPECT_THAT(source, hasNote("At line 6 and 2 more: left out"));
    EXPECT_THAT(source, hasNote("At line 11: the file is cut off"));
    EXPECT_THAT(source, hasNote("text: remark"));
}

TEST(Delimited, RefusesWhatCouldBeReadInTwoWays) {
    EXPECT_THAT([] { parserDelimited("t\tv\n0\t1,234\n1\t2,345\n"); }, refusesWith("line 2: a number such as 1,234"));
    EXPECT_THAT([] { parserDelimited("t,v\n0,5,1,25\n1,5,2,25\n2,5,3,25\n"); }, refusesWith("more than the 2 cells"));
    EXPECT_THAT([] { parserDelimited("t,a,b\n0,1,2\n1,1,2\nt,b,a\n2,2,1\n"); }, refusesWith("line 4: a second table"));
    EXPECT_THAT([] { parserDelimited("time,vx\n"); }, refusesWith("no rows of numbers"));
}

TEST(Delimited, JoinsChunksThatStartInsideQuotedCells) {
    std::string text = "t,remark\n";
    std::vector<double> expected;
    for (int row = 0; row < 12'000; ++row) {
        text += fmt::format("{},\"{}\"\n{}", row, fmt::format("{:x>200}\n7,8\n9,x", ""), row % 1000 == 0 ? "\n" : "");
        expected.push_back(row);
    }
    EXPECT_EQ(valuesOf(parserDelimited(text), "t"), expected);
}

TEST(Delimited, RefusesMoreChannelsThanTheLimit) {
    std::string row;
    for (int column = 0; column <= 100'000; ++column)
        row += "1,";
    EXPECT_THAT([&] { parserDelimited(row); }, refusesWith("more than 100000 channels"));
}

RC_GTEST_PROP(Delimited, ReadsBackAnyTableInAnyDialect, ()) {
    const std::string separator = *rc::gen::element<std::string>(",", ";", "\t", "|", ", ");
    const std::string newline = *rc::gen::element<std::string>("\n", "\r\n", "\r", "\n\n");
    const std::string quote = *rc::gen::element<std::string>("", "\"");
    const bool decimalComma = (separator[0] != ',' || !quote.empty()) && anyOf(0, 1) == 1;
    std::vector<std::vector<double>> columns(anyOf(2, 6));
    std::string text = anyOf(0, 1) == 1 ? "Made by a logger" + newline + "Rate" + separator + "100" + newline : "";
    for (std::size_t column = 0; column < columns.size(); ++column)
        text += fmt::format("{0}{1}signal {2} [m]{1}", column == 0 ? "" : separator, quote, column);
    for (int row = 0, rows = anyOf(1, 30); row < rows; ++row)
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const bool empty = column > 0 && row > 0 && anyOf(0, 4) == 0;
            const double value =
                column == 0 ? row + 0.5 : anyOf(-1'000'000, 1'000'000) * std::pow(10.0, anyOf(-12, 12)) / 7;
            std::string cell = empty ? "" : fmt::format("{}", value);
            std::ranges::replace(cell, '.', decimalComma ? ',' : '.');
            text.append(column == 0 ? newline : separator).append(quote).append(cell).append(quote);
            columns[column].push_back(empty ? notANumber : value);
        }
    RC_LOG() << text;
    const Source source = parserDelimited(text);
    for (std::size_t column = 0; column < columns.size(); ++column)
        RC_ASSERT(testing::Value(valuesOf(source, fmt::format("signal {}", column)), areNumbers(columns[column])));
}

RC_GTEST_PROP(Delimited, RoundsDecimalsOfAnyLengthCorrectly, ()) {
    std::string text = "t,v\n";
    std::vector<double> expected;
    for (int row = 0; row < 50; ++row) {
        std::string number = anyOf(0, 1) == 1 ? "-" : "";
        for (int whole = anyOf(1, 9), digit = 0, digits = whole + anyOf(0, 17); digit < digits; ++digit)
            number.append(digit == whole ? "." : "").push_back(static_cast<char>('0' + anyOf(0, 9)));
        std::from_chars(number.data(), number.data() + number.size(), expected.emplace_back());
        text += fmt::format("{}.5,{}\n", row, number);
    }
    RC_ASSERT(valuesOf(parserDelimited(text), "v") == expected);
}

TEST(CanonicalCsv, HasARowForEachTimeOfAnyChannel) {
    using Numbers = std::vector<double>;
    const Log log{.channels = {roleChannel(Role::Vx, Numbers{0, 0.1, 0.2}, Numbers{1.0 / 3, notANumber, 1e-9}),
                               {"no role", "", {}, Numbers{5}, Numbers{6}},
                               roleChannel(Role::Gear, Numbers{0.1, 0.15}, Numbers{2, 3})}};
    const std::string text = canonicalCsv(log);
    EXPECT_EQ(text, "time [s],vx [m/s],gear [-]\n0,0.3333333333333333,\n0.1,,2\n0.15,,3\n0.2,1e-09,\n");
    EXPECT_EQ(valuesOf(parserDelimited(text), "vx")[0], 1.0 / 3);
}

} // namespace twintrack::test
