#include "engine/core/files.h"
#include "engine/core/parallel.h"
#include "engine/evaluation/tyre/tyre_curves.h"
#include "engine/formats/reader.h"
#include "engine/sheets/tyre/tyre_file.h"
#include "engine/workflow/tyre/fit_tyre.h"
#include "engine/workflow/tyre/tyre_files.h"
#include "tests/support/folders.h"
#include "tests/support/rig_data.h"

#include <gmock/gmock.h>

#include <iostream>

namespace twintrack {
namespace {

using testing::Contains;
using testing::HasSubstr;

LabTyre fitProgramme(const std::vector<TyreInput>& inputs, TyreMethod method,
                     const test::TyreLaw& law = test::saturatingTyre) {
    return fitTyre(std::array{rigEntryOf({}, test::rigSource(inputs, law), {})}, method);
}

/// The worse of Fx and Fy, over all regimes.
double tyreErrorOn(const LabTyre& tyre, TyreShare share) {
    const auto score =
        std::ranges::find_if(tyre.scores, [&](const TyreScore& each) { return each.share == share && !each.regime; });
    return score == tyre.scores.end() ? notANumber : std::fmax(score->rmse.fx, score->rmse.fy);
}

TEST(TyreFit, RecoversAMagicFormula) {
    MagicTyre truth{.nominalLoad = 4000};
    for (std::size_t i = 0; i < coefficientTable.size(); ++i)
        if (const CoefficientInfo& info = coefficientTable[i]; truth.uses(info))
            truth.coefficients.values[i] = info.typical + 0.4 * info.spread * std::sin(static_cast<double>(i * i));
    const LabTyre tyre =
        fitProgramme(test::rigProgramme(), TyreMethod::Mf, [&](const TyreInput& input) { return truth.forces(input); });
    EXPECT_LT(tyreErrorOn(tyre, TyreShare::Test), 0.1);
    const Coefficients<double>& fitted = std::get<MagicTyre>(tyre.model).coefficients;
    for (const CoefficientKey key : {CoefficientKey("PDX1"), {"PKX1"}, {"PDY1"}, {"PKY1"}, {"PDY2"}, {"RBY1"}}) {
        EXPECT_NEAR(fitted[key] / truth.coefficients[key], 1, 0.01) << coefficientTable[key.index].name;
        EXPECT_EQ(tyre.verdicts[key].status, Status::Identified);
    }
    // No sweep has camber together with slip ratio.
    EXPECT_EQ(tyre.verdicts["PDX3"].status, Status::Assumed);
    EXPECT_EQ(tyre.verdicts["RVY3"].status, Status::Weak);
    EXPECT_THAT(tyre.notes, Contains(HasSubstr("RVY3")));
}

TEST(TyreFit, TheTruncatedFormulaHas36Coefficients) {
    const LabTyre tyre = fitProgramme(test::rigProgramme(), TyreMethod::Mf36);
    EXPECT_EQ(std::ranges::count_if(tyre.verdicts.values,
                                    [](const auto& verdict) { return verdict.standardError.has_value(); }),
              36);
    EXPECT_LT(tyreErrorOn(tyre, TyreShare::Test), 100);
}

TEST(TyreFit, OneLoadAndOneSweepGiveWhatTheySupport) {
    std::vector<TyreInput> inputs = test::rigProgramme({3000});
    inputs.resize(41);
    for (const TyreMethod method : {TyreMethod::Mf36, TyreMethod::Mf, TyreMethod::Network}) {
        const LabTyre tyre = fitProgramme(inputs, method);
        EXPECT_NEAR(forcesOf(tyre.model, {3000, 0, 0.07}).fy, test::saturatingTyre({3000, 0, 0.07}).fy, 30);
        for (const char* lack : {"one load, 3000 N", "no combined slip", "no Fx", "one camber", "No whole sweep"})
            EXPECT_THAT(tyre.notes, Contains(HasSubstr(lack)));
        EXPECT_FALSE(validRange(tyre.model).contains({3000, 0.1, 0}));
        EXPECT_EQ(std::isnan(forcesOf(tyre.model, {3000, 0.1, 0}).fx), method == TyreMethod::Network);
    }
    EXPECT_THROW(fitProgramme(std::vector<TyreInput>(50, {3000, 0, 0.05}), TyreMethod::Mf), InputError);
}

TEST(TyreFit, AForceOfZerosWasNotMeasured) {
    const auto withoutFy = [](const TyreInput& input) { return TyreForces{test::saturatingTyre(input).fx, 0}; };
    EXPECT_THAT(fitProgramme(test::rigProgramme({3000}), TyreMethod::Mf36, withoutFy).notes,
                Contains(HasSubstr("no Fy")));
}

/// A fit that saw the odd sweep can bend to it. One that truly held it out cannot.
TEST(TyreFit, HeldOutSweepsAreNotSeen) {
    const auto oddAtOneSweep = [](const TyreInput& input) {
        TyreForces forces = test::saturatingTyre(input);
        forces.fy += input.load == 6000 && input.camber > 0 ? 600 : 0;
        return forces;
    };
    const LabTyre tyre = fitProgramme(test::rigProgramme(), TyreMethod::Network, oddAtOneSweep);
    EXPECT_LT(tyreErrorOn(tyre, TyreShare::Test), 40);
    EXPECT_GT(tyreErrorOn(tyre, TyreShare::HeldOutSweeps), 0.8 * 600 / std::sqrt(15));
}

TEST(TyreFit, IsTheSameOnAnyThreadsAndCanBeCancelled) {
    const std::array rigs{rigEntryOf({}, test::rigSource(test::rigProgramme({3000})), {})};
    setThreadCount(1);
    const LabTyre first = fitTyre(rigs, TyreMethod::Network);
    setThreadCount(0);
    EXPECT_EQ(tyreText(fitTyre(rigs, TyreMethod::Network).model), tyreText(first.model));
    std::stop_source stop;
    EXPECT_THROW(fitTyre(rigs, TyreMethod::Mf, 1, Job(stop.get_token(), [&](const Progress&) { stop.request_stop(); })),
                 Cancelled);
}

TEST(TyreCurves, ReadStiffnessAndFriction) {
    std::vector<TyreInput> inputs;
    for (int step = -100; step <= 100; ++step)
        inputs.push_back({4000, 0, 0.003 * step});
    const Sweep sweep = rigFrom(test::rigSource(inputs)).sweeps.at(0);
    EXPECT_NEAR(gripOf(sweep.points, sweep).stiffness, 15 * 4000, 2500);
    EXPECT_NEAR(gripOf(sweep.points, sweep).friction, 1, 1e-3);

    std::vector<RigPoint> noisy = sweep.points;
    for (std::size_t i = 0; i < noisy.size(); ++i)
        noisy[i].forces.fy += i % 2 == 0 ? 200 : -200;
    EXPECT_NEAR(gripOf(noisy, sweep).friction, 1, 0.01);
}

TEST(TyreEval, KeepsTheColumnsAndMarksExtrapolation) {
    const test::ScratchFolder folder;
    const LabTyre network = fitProgramme(test::rigProgramme({3000}), TyreMethod::Network);
    EXPECT_THROW(saveTyre(network, folder / "network.tir"), InputError);
    saveTyre(network, folder / "network.json");
    const auto points = folder.write("points.csv", "=id,fz [kN],slip_angle [deg],fy [N]\n7,3,2,0\n8,9,2,0\n9,3,,0\n");
    const TyreEvaluation evaluation = evaluateTyre(openTyre(folder / "network.json").model, readSource(points));
    EXPECT_THAT(evaluation.csv,
                testing::StartsWith("'=id,fz [kN],slip_angle [deg],fx [N],fy [N],extrapolated [-]\n7,3,2,"));
    EXPECT_THAT(evaluation.csv, testing::EndsWith(",1\n9,3,,,,0\n"));
    EXPECT_THAT(evaluation.notes, Contains(HasSubstr("1 of 3 points lie outside")));
    EXPECT_NEAR(readSource(folder.write("forces.csv", evaluation.csv)).tables[0].columns[4].values[0],
                test::saturatingTyre({3000, 0, 2 * rigDegree}).fy, 20);
}

class PublicTyres : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(folder))
            GTEST_SKIP() << folder << " is absent";
    }

    /// The forces that MFeval gives for a property file, in the rows that are in its range.
    static RigEntry referenceTable(const std::filesystem::path& file) {
        Source source = readSource(file);
        const Samples inRange = source.tables[0].columns[1].values;
        for (Column& column : source.tables[0].columns) {
            std::vector<double> kept;
            for (std::size_t row = 0; row < inRange.size(); ++row)
                if (inRange[row] == 1)
                    kept.push_back(column.values[row]);
            column.values = kept;
        }
        return rigEntryOf(file, source, {});
    }

    static double worstError(const TyreModel& tyre, std::span<const RigPoint> points) {
        double worst = 0;
        for (const RigPoint& error : residualsOf(tyre, points))
            worst = std::isnan(error.forces.fx + error.forces.fy)
                        ? infinity
                        : std::max({worst, std::abs(error.forces.fx), std::abs(error.forces.fy)});
        return worst;
    }

    const std::filesystem::path folder = test::sharedData("tyres");
};

TEST_F(PublicTyres, OpenMatchTheReferenceAndSurviveARoundTrip) {
    int compared = 0;
    for (const auto& file : std::filesystem::directory_iterator(folder / "tir")) {
        if (file.path().extension() != ".tir")
            continue;
        const TyreModel tyre = readTyre(file);
        EXPECT_THAT(tyreText(tyre), testing::StartsWith(readFile(file))) << file;
        const double load = std::get<MagicTyre>(tyre).nominalLoad;
        EXPECT_LT(forcesOf(tyre, {load, 0, 0.1}).fy, -0.4 * load) << file;
        if (const auto table = (folder / "reference" / file.path().filename()).replace_extension(".csv");
            exists(table)) {
            const std::array rigs{referenceTable(table)};
            const double worst = worstError(tyre, pointsOf(usedSweeps(rigs)));
            std::cout << table.stem() << ": worst difference " << worst << " N\n";
            EXPECT_LT(worst, 0.01);
            ++compared;
        }
    }
    EXPECT_EQ(compared, 8);
}

TEST_F(PublicTyres, TheFullFormulaIsRecoveredFromItsForces) {
    for (const auto& table : std::filesystem::directory_iterator(folder / "reference")) {
        const std::array rigs{referenceTable(table)};
        const double load = meanOf(pointsOf(usedSweeps(rigs)), &TyreInput::load);
        const LabTyre tyre = fitTyre(rigs, TyreMethod::Mf);
        for (const TyreShare share : {TyreShare::Test, TyreShare::HeldOutSweeps}) {
            std::cout << table.path().stem() << ", " << nameOf(share) << ": " << 100 * tyreErrorOn(tyre, share) / load
                      << "% of the mean load\n";
            EXPECT_LT(tyreErrorOn(tyre, share), 0.002 * load);
        }
    }
}

TEST_F(PublicTyres, TheNetworkLearnsABrushTyre) {
    const std::array rigs{openRig(folder / "brush-rig.csv")};
    EXPECT_EQ(rigs[0].rig->sweeps.size(), 21);
    EXPECT_LT(tyreErrorOn(fitTyre(rigs, TyreMethod::Network), TyreShare::Test), 80);
}

} // namespace
} // namespace twintrack
