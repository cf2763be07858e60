#include "engine/core/error.h"
#include "engine/formats/reader.h"
#include "tests/support/folders.h"

#include <gmock/gmock.h>

namespace twintrack {
namespace {

constexpr std::string_view tydexHead = R"(**HEADER
RELEASE   Release of TYDEX-format                 1.3
**CONSTANTS
MANUFACT  Manufacturer                            Nobody
FZW       Radlast, gemäß Prüfplan       kN        4.5
**MEASURCHANNELS
! Factor, offset of the measured value, offset of the physical value
SLIPANGL  Slip angle                    deg       1         0         0
FYW       Lateral force                 N         10        1         -5
)";

Source readTydexText(std::string_view data) {
    const test::ScratchFolder folder;
    return readSource(folder.write("sweep.tdx", std::string(tydexHead).append(data)));
}

TEST(Tydex, ScalesChannelsAndRepeatsConstants) {
    for (const char* data : {"**MEASURDATA\n-1.5 20\n2 -30\n**END\n", "**MEASURDATA\n-1.5\n20\n\n2\n-30\n",
                             "**MEASURDATA 2\n-1.5 20 first\n2 -30 second\n**END\n"}) {
        const Source source = readTydexText(data);
        EXPECT_EQ(source.format, "tydex");
        const std::vector<Column>& columns = source.tables.at(0).columns;
        ASSERT_EQ(columns.size(), 3);
        EXPECT_EQ(columns[0].values[0], -1.5);
        EXPECT_EQ(columns[1].values[1], 10 * (-30 + 1) - 5);
        EXPECT_EQ(columns[2].name + columns[2].unit, "FZWkN");
        EXPECT_EQ(columns[2].values[1], 4.5);
    }
}

TEST(Tydex, AValueThatOverflowsIsMissing) {
    EXPECT_TRUE(std::isnan(readTydexText("**MEASURDATA\n1 1e308\n").tables.at(0).columns.at(1).values[0]));
}

TEST(Tydex, NamesTheLineThatIsWrong) {
    for (const auto& fault :
         {std::pair{"**MEASURDATA\n1 2\n1,5 3\n", "line 12"},
          {"**MEASURDATA\n1\n2 3\n4 5\n", "line 12"},
          {"**MEASURDATA\n1 2\n3\n", "cut short"},
          {"FX Longitudinal force kN 10\n**MEASURDATA\n1 2 3\n", "line 10 is not in TYDEX's columns"},
          {"**CONSTANTS\nINCLANGL  A description that runs past its own columns   deg   2\n", "line 11 is not in"},
          {"**MEASURDATA\n1 2\n**MEASURCHANNELS\nFX\n**MEASURDATA\n1 2 3\n", "line 13: a channel is declared after"},
          {"**END\n", "no values"}})
        EXPECT_THAT([&] { readTydexText(fault.first); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(fault.second)));
}

} // namespace
} // namespace twintrack
