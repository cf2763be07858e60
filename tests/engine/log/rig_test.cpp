#include "engine/log/tyre/rig.h"

#include "tests/support/rig_data.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

namespace twintrack {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::ThrowsMessage;

void restateRigColumn(Source& source, std::size_t index, const std::string& name, const std::string& unit,
                      double factor) {
    Column& column = source.tables[0].columns[index];
    std::vector<double> values(column.values.begin(), column.values.end());
    for (double& value : values)
        value *= factor;
    column = {name, unit, values};
}

/// Every point is one of the tyre's own, in SI and ISO axes.
void expectSaturatingTyre(const Rig& rig, std::size_t sweeps = 15) {
    EXPECT_EQ(rig.sweeps.size(), sweeps);
    for (const Sweep& sweep : rig.sweeps)
        for (const RigPoint& point : sweep.points) {
            ASSERT_GT(point.input.load, 1500);
            ASSERT_NEAR(point.forces.fx, test::saturatingTyre(point.input).fx, 1e-6);
            ASSERT_NEAR(point.forces.fy, test::saturatingTyre(point.input).fy, 1e-6);
        }
}

TEST(Rig, CutsATableIntoItsSweeps) {
    const Rig rig = rigFrom(test::rigSource(test::rigProgramme()));
    expectSaturatingTyre(rig);
    EXPECT_EQ(rig.axes, RigAxes::Iso);
    EXPECT_EQ(rig.sweeps[1].regime, Regime::SlipAngle);
    EXPECT_EQ(whatItIdentifies(rig.sweeps[1]), "stiffness, peak, asymmetry, camber");
    EXPECT_EQ(rig.sweeps[2].regime, Regime::SlipRatio);
    EXPECT_EQ(rig.sweeps[4].regime, Regime::Combined);
    EXPECT_NEAR(rig.sweeps[4].held.slipAngle, 0.1, 1e-12);
}

TEST(Rig, ASweepThatStopsShortOfThePeakSaysSo) {
    std::vector<TyreInput> inputs;
    for (int step = 0; step <= 20; ++step)
        inputs.push_back({4000, 0, 0.002 * step, 0});
    EXPECT_EQ(whatItIdentifies(rigFrom(test::rigSource(inputs)).sweeps.at(0)), "stiffness");
}

TEST(Rig, FindsSweepsInShuffledRows) {
    std::vector<TyreInput> inputs = test::rigProgramme();
    std::shuffle(inputs.begin(), inputs.end(), std::mt19937(1));
    expectSaturatingTyre(rigFrom(test::rigSource(inputs)));
}

TEST(Rig, WorksOutUnitsAndSaeAxes) {
    Source source = test::rigSource(test::rigProgramme());
    restateRigColumn(source, 0, "run.FZ", "", -1e-3);
    restateRigColumn(source, 1, "Slip Ratio", "", 100);
    restateRigColumn(source, 2, "alpha", "", -1 / rigDegree);
    restateRigColumn(source, 3, "IA", "", 1 / rigDegree);
    restateRigColumn(source, 4, "FX_lbf", "", 1 / 4.4482216152605);
    restateRigColumn(source, 5, "FY", "", -1e-3);
    const Rig rig = rigFrom(source);
    expectSaturatingTyre(rig);
    EXPECT_EQ(rig.axes, RigAxes::Sae);
    EXPECT_THAT(describeColumns(rig.columns), HasSubstr("fz = run.FZ [kN, inferred]"));
}

TEST(Rig, MirroredSignsAreTurnedAndTold) {
    Source source = test::rigSource(test::rigProgramme());
    restateRigColumn(source, 1, "slip_ratio", "-", -1);
    restateRigColumn(source, 5, "fy", "N", -1);
    const Rig rig = rigFrom(source);
    expectSaturatingTyre(rig);
    EXPECT_THAT(rig.notes, Contains(HasSubstr("mirror")));
    EXPECT_THAT(rig.notes, Contains(HasSubstr("positive in braking")));
    EXPECT_THAT([&] { rigFrom(source, {.axes = RigAxes::Iso}); }, ThrowsMessage<InputError>(HasSubstr("other axes")));

    source = test::rigSource(test::rigProgramme());
    restateRigColumn(source, 2, "slip_angle", "rad", -1);
    restateRigColumn(source, 3, "camber", "rad", -1);
    expectSaturatingTyre(rigFrom(source, {.axes = RigAxes::AdaptedIso}));
}

TEST(Rig, AsksForColumnsAndUnitsThatItCannotTell) {
    Source source = test::rigSource(test::rigProgramme());
    restateRigColumn(source, 0, "Radlast", "N", 1e-3);
    EXPECT_THAT([&] { rigFrom(source); }, ThrowsMessage<InputError>(HasSubstr("among: Radlast, slip_ratio")));
    RigChoices choices{{.names = {{RigChannel::Load, "Radlast"}}}};
    EXPECT_THAT([&] { rigFrom(source, choices); }, ThrowsMessage<InputError>(HasSubstr("Check the units")));
    choices.columns.units[RigChannel::Load] = "kN";
    expectSaturatingTyre(rigFrom(source, choices));
}

TEST(Rig, SaysWhyThereIsNoSweep) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> any(-0.2, 0.2);
    std::vector<TyreInput> inputs(300);
    for (TyreInput& input : inputs)
        input = {4000 + 9000 * any(random), any(random), any(random), any(random) / 4};
    const Rig rig = rigFrom(test::rigSource(inputs));
    expectSaturatingTyre(rig, 1);
    EXPECT_TRUE(rig.sweeps[0].steady);
    EXPECT_THAT(rig.notes, Contains(HasSubstr("No sweep was found: nowhere does one slip")));

    EXPECT_THAT(rigFrom(test::rigSource(std::vector<TyreInput>(50, {4000, 0, 0.05, 0}))).notes,
                Contains(HasSubstr("the slip angle spans only")));
}

/// As the Tire Test Consortium runs it: triangles of slip angle under a noisy load, with ramps between the settings.
TEST(Rig, CutsANoisyTimeSeries) {
    std::mt19937 random(1);
    std::normal_distribution<double> noise;
    std::vector<TyreInput> inputs;
    TyreInput setting{1100};
    for (const double camber : {0.0, 2 * rigDegree})
        for (const double load : {890, 670, 220, 1110, 445}) {
            for (int step = 40; step > 0; --step) {
                setting.load += (load - setting.load) / step;
                setting.camber += (camber - setting.camber) / step;
                inputs.push_back(setting);
            }
            for (int step = 0; step < 1200; ++step)
                inputs.push_back({load, 0, 8 * rigDegree * std::asin(std::sin(std::numbers::pi * step / 600)), camber});
        }
    std::vector<double> time;
    for (TyreInput& input : inputs) {
        input.load += 20 * noise(random) + 15 * std::sin(0.3 * static_cast<double>(time.size()));
        input.camber += 0.02 * rigDegree * noise(random);
        time.push_back(0.01 * static_cast<double>(time.size()));
    }
    Source source = test::rigSource(inputs);
    source.tables[0].columns.push_back({"ET", "s", time});
    const Rig rig = rigFrom(source);
    ASSERT_EQ(rig.sweeps.size(), 11);
    for (std::size_t i = 0; i < 10; ++i)
        EXPECT_NEAR(static_cast<double>(rig.sweeps[i].points.size()), 1200, 40);
    EXPECT_NEAR(rig.sweeps[7].held.load, 220, 5);
    EXPECT_FALSE(rig.sweeps.back().steady);
}

} // namespace
} // namespace twintrack
