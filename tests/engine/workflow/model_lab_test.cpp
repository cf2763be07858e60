#include "engine/core/files.h"
#include "engine/core/json.h"
#include "engine/core/parallel.h"
#include "engine/sheets/export_formats.h"
#include "engine/workflow/advice.h"
#include "engine/workflow/import.h"
#include "engine/workflow/lab/compare_models.h"
#include "engine/workflow/lab/header_export.h"
#include "engine/workflow/project_io.h"
#include "engine/workflow/simulate.h"
#include "engine/workflow/train.h"
#include "tests/support/folders.h"
#include "tests/support/planar_drive.h"

#include <gmock/gmock.h>

#include <fstream>
#include <set>

namespace twintrack::lab {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Project projectOfDrives(const VehicleFacts& facts, const test::Drive& training, const test::Drive& validation) {
    const test::ScratchFolder folder;
    Project project{
        facts,
        {importLog({folder.write("a.csv", training.csv())}), importLog({folder.write("b.csv", validation.csv())})}};
    project.logs[1].cleaned.use = DataUse::Validation;
    return project;
}

Project bumperProject() {
    Model car{Kind::NewtonEuler, test::publishedBumperCar()};
    car.vehicle.steeringGain = 1;
    test::Drive training = test::planarDrive(car, 50);
    training.addNoise(1, 0.1);
    // The name would end a comment, if it were let through.
    return projectOfDrives({.name = "Car\n#error \\", .wheelbase = 0.87, .drivenAxle = DrivenAxle::Front}, training,
                           test::planarDrive(car, 20, 1));
}

const Project& comparedProject() {
    static const Project compared = [] {
        Project project = bumperProject();
        keepResults(project, compareModels(project, trainableKinds));
        return project;
    }();
    return compared;
}

const Project& calibratedTricycle() {
    static const Project calibrated = [] {
        Project project = projectOfDrives({.wheelbase = 0.2, .drivenAxle = DrivenAxle::Front}, test::tricycleDrive(60),
                                          test::tricycleDrive(20, 1));
        keepCalibration(project, train(project, Phase::PostTraining));
        return project;
    }();
    return calibrated;
}

TEST(ModelLab, EveryModelButTheLinearisationIsFarBetterThanHold) {
    const Results& results = *comparedProject().modelLab->results;
    const LabScore& hold = results.find(Kind::Hold)->score;
    for (const Kind kind : trainableKinds) {
        const LabScore& score = results.find(kind)->score;
        const double share = kind == Kind::Linearised ? 1 : 0.25;
        EXPECT_LT(score.nmse, share * hold.nmse) << nameOf(kind);
        EXPECT_LT(score.nmseBeyondRightAngle, 2 * share * hold.nmseBeyondRightAngle) << nameOf(kind);
    }
    EXPECT_LT(results.find(Kind::NewtonEuler)->score.nmse, 1e-3) << "it made the logs";
}

TEST(ModelLab, ExportedHeadersCompileTogetherAndGiveTheEnginesPredictions) {
    const test::ScratchFolder folder;
    const Results& results = *comparedProject().modelLab->results;
    constexpr int steps = 60;
    std::string includes = "#include <cstdio>\n";
    std::string calls;
    std::vector<double> expected;
    for (const Kind kind : trainableKinds) {
        const std::filesystem::path file = headerNameOf(kind);
        folder.write(file, headerOf(results, *results.find(kind), file));
        includes += fmt::format("#include \"{}\"\n", file.string());
        calls += fmt::format(R"({{
            using namespace twintrack_{};
            State s = settled({{0.5, 0.1, 0.2}}, {{0.3, 0, 0.2}});
            for (int k = 0; k < {}; ++k) {{
                s = step(s, {{k < 40 ? 0.8 : 0, k < 40 ? 0 : 0.5, 0.033 * k}});
                std::printf("%.17g %.17g %.17g\n", s.vx, s.vy, s.yawRate);
            }} }})",
                             file.stem().string(), steps);
        const Model model = results.find(kind)->model.value_or(Model());
        State state{0.5, 0.1, 0.2, wheelAngleFor(model.vehicle, 0.2), 0.3};
        for (int k = 0; k < steps; ++k) {
            state = model.step(state, {k < 40 ? 0.8 : 0, k < 40 ? 0 : 0.5, 0.033 * k});
            expected.insert(expected.end(), {state.vx, state.vy, state.yawRate});
        }
    }
    folder.write("main.cpp", includes + "int main() {" + calls + "}\n");

    const std::string command = fmt::format(
        "cd '{}' && c++ -std=c++17 -Wall -Wextra -Wpedantic -Wshadow -Werror main.cpp -o run && ./run > out",
        folder.path().string());
    ASSERT_TRUE(test::succeeds(command));

    std::ifstream output(folder / "out");
    const std::vector<double> got{std::istream_iterator<double>(output), {}};
    EXPECT_THAT(got, testing::Pointwise(testing::DoubleNear(1e-9), expected));
}

TEST(ModelLab, IsKeptInTheProjectFile) {
    const test::ScratchFolder folder;
    saveProject(comparedProject(), folder / "p.twintrack");
    const Project opened = openProject(folder / "p.twintrack");
    const Results& before = *comparedProject().modelLab->results;
    const Results& after = *opened.modelLab->results;
    EXPECT_TRUE(isUpToDate(after, opened));
    EXPECT_EQ(after.realPaths, before.realPaths);
    for (const Kind kind : trainableKinds) {
        EXPECT_EQ(headerOf(after, *after.find(kind), "m.h"), headerOf(before, *before.find(kind), "m.h"));
        EXPECT_EQ(after.find(kind)->score.nmseByStep, before.find(kind)->score.nmseByStep);
    }
}

TEST(ModelLab, KeepsOtherModelsUntilTheDataChanges) {
    Project project = comparedProject();
    EXPECT_EQ(compareModels(project, std::array{Kind::Kinematic}).entries.size(), 8);
    project.logs[0].cleaned.masks.push_back({{3, 5}});
    EXPECT_FALSE(isUpToDate(*project.modelLab->results, project));
    EXPECT_EQ(compareModels(project, std::array{Kind::Kinematic}).entries.size(), 2);
}

TEST(ModelLab, ANetworkIsTheSameOnOneThreadAndBlindToTheValidationLog) {
    Project project = bumperProject();
    project.logs[1].cleaned.masks.push_back({{0, 9}});
    setThreadCount(1);
    const Results alone = compareModels(project, std::array{Kind::NarxMlp});
    setThreadCount(0);
    const auto weightsIn = [](const Results& results) {
        return results.find(Kind::NarxMlp)->model.value_or(Model()).network.weights;
    };
    EXPECT_FALSE(weightsIn(alone).empty());
    EXPECT_EQ(weightsIn(alone), weightsIn(*comparedProject().modelLab->results));
}

TEST(ModelLab, RefusesWhatItCannotCompare) {
    const auto messageOf = [](const std::function<void(Project&)>& spoil) {
        Project project = bumperProject();
        spoil(project);
        try {
            compareModels(project, trainableKinds);
        } catch (const InputError& error) {
            return std::string(error.what());
        }
        return std::string();
    };
    const auto drop = [](Project& project, std::size_t log, Role role) {
        std::erase_if(project.logs[log].cleaned.log.channels,
                      [role](const Channel& channel) { return channel.role == role; });
    };
    EXPECT_THAT(messageOf([&](Project& p) { drop(p, 0, Role::Steer); }), HasSubstr("need steering"));
    EXPECT_THAT(messageOf([&](Project& p) { drop(p, 1, Role::Brake); }), HasSubstr("b.csv"));
    EXPECT_THAT(messageOf([](Project& p) { p.logs[0].cleaned.masks = {{{3, 50}}}; }), HasSubstr("too little"));
    EXPECT_THAT(messageOf([](Project& p) { p.logs[1].cleaned.masks = {{{1, 20}}}; }), HasSubstr("validation data"));
    EXPECT_THAT(messageOf([](Project& p) { p.modelLab = std::make_shared<ModelLab>(ModelLab{{60}}); }),
                HasSubstr("horizon"));
}

TEST(PlanarCalibration, FindsATricyclesWheelAndSteeringFromItsPoseAlone) {
    const Project& project = calibratedTricycle();
    const Sheet sheet = Json::parse(toText(project.runs[0]->sheet())).get<Sheet>();
    EXPECT_EQ(sheet.simulator, "kinematic");
    EXPECT_EQ(sheet.find("mass"), nullptr);
    EXPECT_NEAR(sheet.find("speed_gain")->value, 0.95, 0.002);
    EXPECT_NEAR(sheet.find("steering_offset")->value, 0.03, 0.002);
    EXPECT_EQ(sheet.find("speed_gain")->status, Status::Identified);

    const Simulation run = simulate(sheet, project.logs[1].cleaned, 0);
    EXPECT_FALSE(run.trace.has(Role::Roll));
    const auto x = std::ranges::find(run.scores, Role::X, &Score::channel);
    ASSERT_NE(x, run.scores.end());
    EXPECT_LT(x->model.rmse, 0.001);
}

TEST(PlanarCalibration, PicksNewtonEulerWhereTyresSlip) {
    Project project = bumperProject();
    keepCalibration(project, train(project, Phase::PostTraining));
    const Sheet& sheet = project.runs[0]->sheet();
    EXPECT_EQ(sheet.simulator, "newton-euler");
    EXPECT_NEAR(sheet.find("lf")->value, 0.54, 0.03);
    EXPECT_EQ(sheet.find("yaw_inertia")->status, Status::Assumed) << "no mass was given";

    const Results results = compareModels(project, std::array{Kind::Kinematic});
    EXPECT_LT(results.find(Kind::Calibrated)->score.nmse, 0.1 * results.find(Kind::Kinematic)->score.nmse);
}

TEST(PlanarCalibration, ItsSheetIsRefusedByWhatNeedsACar) {
    const Sheet& sheet = calibratedTricycle().runs[0]->sheet();
    for (const ExportFormat& format : exportFormats()) {
        if (std::set<std::string_view>{"json", "csv", "xlsx", "mat", "ssv"}.contains(format.name))
            EXPECT_FALSE(format.write(sheet).empty());
        else
            EXPECT_THAT([&] { format.write(sheet); }, ThrowsMessage<InputError>(HasSubstr("car"))) << format.name;
    }
    EXPECT_TRUE(adviseManoeuvres(sheet).empty());
    EXPECT_THAT([&] { simulate(sheet, bumperProject().logs[0].cleaned, 2); },
                ThrowsMessage<InputError>(HasSubstr("drive_speed")));
}

} // namespace
} // namespace twintrack::lab
