#include "engine/sheets/tyre/tir.h"

#include "engine/sheets/tyre/tyre_file.h"
#include "tests/support/rig_data.h"

#include <gmock/gmock.h>

namespace twintrack {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string smallTir = "[UNITS]\r\nFORCE = 'kN'\r\nANGLE='degree'\r\n[MODEL]\r\nfittyp = 6 $ version\r\n"
                             "[SHAPE]\r\n{radial width}\r\n 1.0 0.0\r\n[VERTICAL]\r\nFNOMIN = 4\r\nALPMAX = 10\r\n"
                             "[LATERAL_COEFFICIENTS]\r\n! PCY1 = 9\r\nPCY1 = 1.3D0\r\nPDY1\t=\t+1.1\t$ friction\r\n"
                             "PKY1 = -2.0e+001\r\nPKY2 = 1\r\n$------\r\n[ALIGNING_COEFFICIENTS]\r\nQBZ1 = 10.50\r\n";

std::string replacedInTir(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

MagicTyre tyreWithEveryTerm(MagicVersion version) {
    MagicTyre tyre{.version = version, .nominalLoad = 4000, .nominalPressure = 2e5, .pressure = 2.2e5};
    for (std::size_t i = 0; i < coefficientTable.size(); ++i)
        if (const CoefficientInfo& info = coefficientTable[i]; tyre.uses(info))
            tyre.coefficients.values[i] = info.typical + 0.3 * info.spread * std::sin(static_cast<double>(i));
    return tyre;
}

TEST(Tir, GivesTheFormulasKnownValues) {
    const MagicTyre tyre = tyreFromTir(smallTir);
    EXPECT_DOUBLE_EQ(tyre.range.highest.slipAngle, 10 * rigDegree);
    EXPECT_NEAR(tyre.forces({4000, 0, 1e-6}).fy / 1e-6, -20 * 4000, 1e-3);
    const double peakAngle = std::tan(std::numbers::pi / 2 / 1.3) / (20 / (1.3 * 1.1));
    EXPECT_NEAR(tyre.forces({4000, 0, peakAngle}).fy, -1.1 * 4000, 1e-6);
    EXPECT_EQ(tyre.forces({4000, 0.1, 0.1}).fx, 0);
    EXPECT_THAT(tirNotes(tyre), testing::ElementsAre(HasSubstr("no coefficients for Fx")));
}

TEST(Tir, RewritesOnlyWhatChanged) {
    MagicTyre tyre = tyreFromTir(smallTir);
    EXPECT_EQ(tirText(tyre), smallTir);
    tyre.coefficients["PDY1"] = 0.95;
    EXPECT_EQ(tirText(tyre), replacedInTir(smallTir, "+1.1", "0.95"));
    tyre.coefficients["PEY1"] = -0.5;
    tyre.coefficients["LMUY"] = 0.8;
    EXPECT_THAT(tirText(tyre), testing::ContainsRegex("PKY2 = 1\r\nPEY1 += -0.5 "));
    EXPECT_EQ(tyreFromTir(tirText(tyre)).coefficients.values, tyre.coefficients.values);
}

TEST(Tir, ANewFileReadsBackExactly) {
    for (const MagicVersion version : {MagicVersion::Mf52, MagicVersion::Mf61}) {
        const MagicTyre tyre = tyreWithEveryTerm(version);
        const MagicTyre read = tyreFromTir(tirText(tyre, std::array<std::string, 1>{"A name\nPDY1 = 7"}));
        EXPECT_EQ(read.version, version);
        for (const TyreInput& input : test::rigProgramme()) {
            ASSERT_EQ(read.forces(input).fx, tyre.forces(input).fx);
            ASSERT_EQ(read.forces(input).fy, tyre.forces(input).fy);
        }
    }
}

/// Each scale factor acts as a change of the coefficients that it scales.
TEST(Tir, HonoursScaleFactors) {
    struct Scaling {
        CoefficientKey factor;
        std::vector<CoefficientKey> scaled;
    };
    const std::vector<Scaling> scalings{{"LCX", {"PCX1"}},
                                        {"LMUX", {"PDX1", "PDX2", "PVX1", "PVX2"}},
                                        {"LEX", {"PEX1", "PEX2", "PEX3"}},
                                        {"LKX", {"PKX1", "PKX2"}},
                                        {"LHX", {"PHX1", "PHX2"}},
                                        {"LVX", {"PVX1", "PVX2"}},
                                        {"LGAX", {"PDX3", "PDX3"}},
                                        {"LCY", {"PCY1"}},
                                        {"LMUY", {"PDY1", "PDY2", "PVY1", "PVY2", "PVY3", "PVY4"}},
                                        {"LEY", {"PEY1", "PEY2"}},
                                        {"LKY", {"PKY1"}},
                                        {"LHY", {"PHY1", "PHY2"}},
                                        {"LVY", {"PVY1", "PVY2"}},
                                        {"LGAY", {"PDY3", "PDY3", "PEY4", "PKY3", "PHY3", "PVY3", "PVY4"}},
                                        {"LKYC", {"PKY6", "PKY7", "PVY3", "PVY4"}},
                                        {"LXAL", {"RBX1", "RBX3"}},
                                        {"LYKA", {"RBY1", "RBY4"}},
                                        {"LVYKA", {"RVY1", "RVY2", "RVY3"}}};
    const TyreInput input{5000, 0.04, 0.03, 0.05};
    for (const MagicVersion version : {MagicVersion::Mf52, MagicVersion::Mf61})
        for (const Scaling& scaling : scalings) {
            MagicTyre byFactor = tyreWithEveryTerm(version);
            MagicTyre byHand = byFactor;
            if (!byFactor.uses(coefficientTable[scaling.factor.index]))
                continue;
            byFactor.coefficients[scaling.factor] = 0.7;
            for (const CoefficientKey key : scaling.scaled)
                byHand.coefficients[key] *= 0.7;
            for (const auto force : tyreForces)
                EXPECT_NEAR(tyreFromTir(tirText(byFactor)).forces(input).*force, byHand.forces(input).*force, 1e-6)
                    << coefficientTable[scaling.factor.index].name;
        }
}

TEST(Tir, RefusesWhatItCannotEvaluate) {
    for (const auto& fault : {std::array{"1.3D0", "1,3", "line 14: PCY1 is \"1,3\""},
                              {"fittyp = 6", "FITTYP = 70", "FITTYP is 70"},
                              {"fittyp = 6", "PROPERTY_FILE_FORMAT = 'PAC89'", "pac89"},
                              {"PKY2 = 1", "", "no PKY2"},
                              {"FNOMIN = 4", "", "FNOMIN"},
                              {"! PCY1", "PCY1", "lines 13 and 14"},
                              {"'kN'", "'stone'", "stone"}})
        EXPECT_THAT([&] { tyreFromTir(replacedInTir(smallTir, fault[0], fault[1])); },
                    ThrowsMessage<InputError>(HasSubstr(fault[2])));
}

TEST(NetworkFile, ReadsBackExactlyAndChecksItsShape) {
    NetworkTyre network{
        .gain = {1e-4, 1, 1, 1}, .trained = {true, false}, .range = {{1000, -1, -1, 0}, {5000, 1, 1, 0}}};
    network.hidden[3] = {0.1, 1.0 / 3, -2, 0.5, 0.2};
    network.output[0][3] = 0.7;
    const std::string text = tyreText(network);
    const TyreModel read = tyreFromText(text);
    EXPECT_EQ(forcesOf(read, {3000, 0.1, 0.02}).fx, network.forces({3000, 0.1, 0.02}).fx);
    EXPECT_TRUE(std::isnan(forcesOf(read, {3000, 0.1, 0.02}).fy));
    EXPECT_FALSE(validRange(read).contains({6000}));
    EXPECT_THAT([&] { tyreFromText(replacedInTir(text, "\"gain\": [", "\"gain\": [1,")); },
                ThrowsMessage<InputError>(HasSubstr("shape")));
    EXPECT_THROW(tyreFromText(text.substr(0, 900)), InputError);
}

} // namespace
} // namespace twintrack
