#include "engine/workflow/external.h"
#include "engine/workflow/review.h"
#include "engine/workflow/train.h"
#include "tests/support/toy_simulators.h"

#include <gmock/gmock.h>

namespace twintrack {
namespace {

using testing::Contains;
using testing::HasSubstr;

class OwnSimulator : public testing::Test {
protected:
    static Project projectWith(const SimulatorSetup& setup, const test::Drive& drive = test::toyDrive()) {
        Project project{.vehicle = {.name = "Toy", .wheelbase = test::ToyCar::wheelbase, .mass = test::ToyCar::mass},
                        .logs = {{.cleaned = {.log = drive.log(), .hash = "drive"}}},
                        .settings = {.method = Method::Direct, .simulator = std::string(externalName)}};
        project.simulator = std::make_shared<const SimulatorSetup>(setup);
        return project;
    }

    static Sheet calibrated(const Project& project) {
        return calibrate(project, Phase::PostTraining, {}, {true}).run->sheet();
    }

    static void expectTruth(const Sheet& sheet, double share, bool engineToo = true) {
        const test::ToyCar car;
        for (const auto& [name, truth] : {std::pair("inertia", car.yawInertia),
                                          {"front", car.frontStiffness},
                                          {"rear", car.rearStiffness},
                                          {"engine", car.engine}})
            if (engineToo || name != std::string_view("engine")) {
                EXPECT_NEAR(sheet.find(name)->value / truth, 1, share) << name;
            }
    }

    test::ScratchFolder folder;
};

TEST_F(OwnSimulator, IsCalibratedInFewRunsThatAreAllCounted) {
    SimulatorSetup setup = test::toyCommand(folder);
    setup.parameters.push_back({"unused", 1, 0.5, 2, "drag"});
    setup.parameters.push_back({"friction", 0.9, 0.9, 0.9});
    const Sheet sheet = calibrated(projectWith(setup));
    expectTruth(sheet, 0.02);
    EXPECT_EQ(sheet.simulatorRuns, test::startsIn(folder));
    EXPECT_LE(sheet.simulatorRuns, 12);
    const SheetParameter& front = *sheet.find("front");
    EXPECT_EQ(front.status, Status::Identified);
    EXPECT_TRUE(front.interval95->at(0) < 90e3 && 90e3 < front.interval95->at(1));
    EXPECT_NE(sheet.find("unused")->status, Status::Identified);
    EXPECT_EQ(sheet.find("friction")->status, Status::Given);
    EXPECT_THAT(sheet.notes, Contains(HasSubstr("All scores are on training data")));
}

TEST_F(OwnSimulator, ThatGivesLessThanWasLoggedIsReviewedFromItsKeptRuns) {
    test::Drive drive = test::toyDrive();
    drive.values[Role::Pitch].assign(drive.time.size(), 0.02);
    SimulatorSetup setup = test::toyCommand(folder);
    setup.runs = 3;
    Project project = projectWith(setup, drive);
    keepCalibration(project, train(project, Phase::PostTraining, {}, {.given = true}));
    const Sheet& sheet = project.runs.at(0)->sheet();
    EXPECT_THAT(sheet.notes, Contains(HasSubstr("gives no pitch")));
    EXPECT_EQ(reviewLog(sheet, project, 0, 0, {}).residuals.size(), sheet.wiring.outputs.size());
    EXPECT_EQ(test::startsIn(folder), 3);
}

TEST_F(OwnSimulator, ParametersThatActLikeNothingAreProbed) {
    SimulatorSetup setup = test::toyCommand(folder);
    setup.parameters[0].like = setup.parameters[3].like = "";
    setup.parallel = 2;
    expectTruth(calibrated(projectWith(setup)), 0.02);
    setup.runs = 3;
    EXPECT_THROW(calibrated(projectWith(setup)), InputError);
}

TEST_F(OwnSimulator, AFailedRunCostsThatRunOnly) {
    const Sheet sheet =
        calibrated(projectWith(test::toyCommand(folder, {"fail", "ok", "crash", "ok", "nan", "short"})));
    expectTruth(sheet, 0.02);
    EXPECT_EQ(sheet.simulatorRuns, test::startsIn(folder));
    EXPECT_THAT(sheet.notes, Contains(testing::AllOf(HasSubstr("Run 3"), HasSubstr("toy: crash"))));
}

TEST_F(OwnSimulator, ThatNeverRunsIsAFailureWithItsOutput) {
    EXPECT_THAT([&] { calibrated(projectWith(test::toyCommand(folder, {"fail*"}))); },
                testing::ThrowsMessage<Failure>(HasSubstr("toy: fail")));
    EXPECT_EQ(test::startsIn(folder), 3);
}

TEST_F(OwnSimulator, DriftInSpeedDoesNotSpoilTheLateralFitOfALongLog) {
    SimulatorSetup setup = test::toyCommand(folder);
    setup.parameters[3] = {"engine", 4300, 4300, 4300}; // too weak, so it falls up to 3 m/s behind
    setup.runs = 7;
    expectTruth(calibrated(projectWith(setup, test::toyDrive(64))), 0.04, false);
}

TEST_F(OwnSimulator, ACancelledCalibrationKeepsItsBestAndResumes) {
    SimulatorSetup setup = test::toyCommand(folder);
    setup.runs = 4;
    Project project = projectWith(setup);
    std::stop_source stop;
    const Consent consent{true, [&, snapshot = &project](const Calibration& soFar) {
                              keepCalibration(*snapshot, soFar);
                              if (soFar.run->sheet().simulatorRuns == 2)
                                  stop.request_stop();
                          }};
    EXPECT_THROW(calibrate(Project(project), Phase::PostTraining, {stop.get_token(), {}}, consent), Cancelled);
    ASSERT_EQ(project.runs.size(), 1U);
    EXPECT_LT(project.runs[0]->stages.back().error, project.runs[0]->stages.front().error / 2);

    keepCalibration(project, calibrate(project, Phase::PostTraining, {}, {true}));
    ASSERT_EQ(project.runs.size(), 1U);
    EXPECT_GT(project.runs[0]->sheet().simulatorRuns, 2);

    // Its traces are shown, and the project is refused a run without consent, with no start of the simulator.
    const Sheet& sheet = project.runs[0]->sheet();
    EXPECT_EQ(reviewLog(sheet, project, 0, standardWindow).simulation.scores, sheet.scores);
    EXPECT_THROW(calibrate(project), InputError);
    EXPECT_EQ(test::startsIn(folder), sheet.simulatorRuns);
}

TEST_F(OwnSimulator, KeptRunsAreNotUsedOnceItsFilesChange) {
    SimulatorSetup setup = test::toyCommand(folder);
    setup.runs = 2;
    setup.dependsOn = {folder.write("tyre.tir", "old").filename()};
    Project project = projectWith(setup);
    keepCalibration(project, calibrate(project, Phase::PostTraining, {}, {true}));
    folder.write("tyre.tir", "new");
    calibrated(project);
    EXPECT_EQ(test::startsIn(folder), 4);
}

TEST_F(OwnSimulator, ValidationDataIsScoredAndNotFitted) {
    SimulatorSetup setup = test::toyCommand(folder);
    setup.runs = 5;
    test::Drive drive = test::toyDrive(24);
    for (std::size_t k = 1610; k < drive.time.size(); ++k)
        drive.values[Role::YawRate][k] *= 1.2;
    Project project = projectWith(setup, drive);
    project.logs[0].cleaned.validationStretches = {{16, 24}};
    project.logs.push_back({.cleaned = {.log = test::toyDrive(9).log(), .use = DataUse::Validation}});
    const Sheet sheet = calibrated(project);
    expectTruth(sheet, 0.03);
    EXPECT_EQ(std::ranges::count(sheet.scores, ScoredOn::Validation, &Score::data), 6);
    EXPECT_EQ(test::startsIn(folder), sheet.simulatorRuns + 2); // the other log is driven at the start and at the end
}

TEST_F(OwnSimulator, AnFmuIsCalibratedAndItsSheetSimulates) {
    const SimulatorSetup setup = test::toyFmu(folder, 3);
    const Project project = projectWith(setup);
    const Sheet sheet = calibrated(project);
    expectTruth(sheet, 0.02);
    EXPECT_EQ(simulateExternal(sheet, setup, project.logs[0].cleaned, 0).scores, sheet.scores);
}

} // namespace
} // namespace twintrack
