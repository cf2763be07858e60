#include "engine/workflow/calibrate.h"

#include "engine/core/constants.h"
#include "engine/core/parallel.h"
#include "engine/project/warm_start.h"
#include "engine/workflow/import.h"
#include "engine/workflow/project_io.h"
#include "engine/workflow/simulate.h"
#include "engine/workflow/train.h"
#include "tests/engine/workflow/virtual_project.h"
#include "tests/support/folders.h"

#include <gmock/gmock.h>

#include <set>

namespace twintrack {
namespace {

/// Cornering alone, which calibrates in a moment.
Project corneringProject() {
    Project project = test::virtualProject("saloon");
    test::removeChannels(project, {Role::Throttle, Role::Brake});
    return project;
}

double shareOfTruth(const Sheet& sheet, std::string_view vehicle, int index) {
    const Parameter truth = parametersOf(virtualVehicleNamed(vehicle))[index];
    return sheet.find(truth.name)->value / truth.value;
}

const TermVerdict& verdictOn(const Sheet& sheet, std::string_view name) {
    return *std::find_if(sheet.terms.begin(), sheet.terms.end(),
                         [&](const TermVerdict& term) { return term.name == name; });
}

std::string refusalToCalibrate(const Project& project) {
    try {
        calibrate(project);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "accepted";
}

TEST(Calibrate, RecoversVehiclesOfEverySize) {
    for (const char* name : {"scale car", "truck"}) {
        SCOPED_TRACE(name);
        const auto run = calibrate(test::virtualProject(name)).run;
        EXPECT_EQ(run->stages.back().errorOn, ScoredOn::HeldOut);
        EXPECT_LT(run->stages.back().error, 0.2);
        for (const int index : {slot::Lf, slot::YawInertia, slot::RollCompliance})
            EXPECT_NEAR(shareOfTruth(run->sheet(), name, index), 1, 0.1) << index;
    }
}

TEST(Calibrate, SpikesGapsAndMissingValuesDoNotRuinAFit) {
    Project project = corneringProject();
    for (LogEntry& entry : project.logs) {
        const auto at = [](double t, double moment) { return std::abs(t - moment) < 0.011; };
        test::changeChannel(entry.cleaned.log, Role::Steer,
                            [&](double t, double value) { return at(t, 3) ? 0.6 : value; });
        test::changeChannel(entry.cleaned.log, Role::Vx,
                            [&](double t, double value) { return t > 7 && t < 8 ? notANumber : value; });
        test::changeChannel(entry.cleaned.log, Role::Vy,
                            [&](double t, double value) { return at(t, 5) || at(t, 11) ? 50 : value; });
        test::changeChannel(entry.cleaned.log, Role::YawRate,
                            [&](double t, double value) { return t > 12 && t < 12.5 ? 0 : value; });
    }
    const auto run = calibrate(project).run;
    EXPECT_NEAR(shareOfTruth(run->sheet(), "saloon", slot::YawInertia), 1, 0.08);
    EXPECT_NEAR(shareOfTruth(run->sheet(), "saloon", slot::Lf), 1, 0.04);
}

TEST(Calibrate, WhatIsMaskedHasNoEffectAtAll) {
    Project project = corneringProject();
    project.logs[2].cleaned.masks = {{{10, 14}}};
    const Sheet clean = calibrate(project).run->sheet();
    for (const Role role : {Role::Steer, Role::Vx, Role::YawRate})
        test::changeChannel(project.logs[2].cleaned.log, role,
                            [](double t, double value) { return t > 10 && t < 14 ? -3 * value : value; });
    const Sheet spoiled = calibrate(project).run->sheet();
    EXPECT_EQ(spoiled.parameters, clean.parameters);
    EXPECT_EQ(spoiled.scores, clean.scores);
}

TEST(Refit, ForgetsAFaultOnceItIsMaskedAndHoldsOutTheSameStretches) {
    Project project = corneringProject();
    const Sheet clean = calibrate(project).run->sheet();
    test::changeChannel(project.logs[2].cleaned.log, Role::YawRate,
                        [](double t, double value) { return t > 3 && t < 22 ? 0.6 * value : value; });
    keepCalibration(project, calibrate(project));
    const auto missOf = [&](const Sheet& sheet) {
        return std::abs(sheet.find("yaw_inertia")->value / clean.find("yaw_inertia")->value - 1);
    };
    project.logs[2].cleaned.masks = {{{2.9, 22.1}}};
    const Calibration refitted = refit(project);
    EXPECT_LT(missOf(refitted.run->sheet()), 0.02);
    EXPECT_LT(refitted.run->stages.back().error, 1.1 * calibrate(project).run->stages.back().error);
    EXPECT_LT(refitted.run->stages.back().error, project.runs[0]->stages.back().error);
    EXPECT_EQ(refitted.run->stages.back().errorOn, ScoredOn::HeldOut);

    // Nothing that the first fit saw may be scored as held out.
    int stretches = 0;
    for (std::size_t log = 0; log < project.logs.size(); ++log)
        for (const Stretch now : refitted.warmStart->heldOut.at(log)) {
            EXPECT_TRUE(std::ranges::any_of(project.warmStart->heldOut.at(log), [&](Stretch then) {
                return then.start <= now.start + 1e-9 && now.end <= then.end + 1e-9;
            }));
            ++stretches;
        }
    EXPECT_GE(stretches, 5);
}

TEST(Refit, WorksFromASavedProjectAndOnlyWhileNothingButMasksHasChanged) {
    const test::ScratchFolder folder;
    Project project{.vehicle = readVehicleFacts("datasets/demo/vehicle.json"),
                    .logs = {importLog({"datasets/demo/train-mixed.csv"})},
                    .settings = {.method = Method::Direct}};
    EXPECT_FALSE(canRefit(project));
    keepCalibration(project, calibrate(project));
    project.logs[0].cleaned.masks = {{{40, 45}}};
    saveProject(project, folder / "p");
    EXPECT_EQ(refit(openProject(folder / "p")).run->sheet(), refit(project).run->sheet());

    for (const auto& change : std::initializer_list<std::function<void(Project&)>>{
             [](Project& other) { other.vehicle.wheelbase = 2.5; },
             [](Project& other) { other.settings.forcedTerms["downforce"] = true; },
             [](Project& other) { other.logs[0].steps = {{.kind = StepKind::Despike}}; },
             [](Project& other) { other.logs[0].cleaned.validationStretches = {{10, 30}}; }}) {
        Project other = project;
        change(other);
        EXPECT_THROW(refit(other), InputError);
    }
}

TEST(Calibrate, SwitchesOnTheTermsThatTheLogsHaveAndObeysTheUser) {
    const VirtualVehicle& saloon = virtualVehicleNamed("saloon");
    std::vector<double> car = valuesOf(parametersOf(saloon));
    car[slot::YawRateLag] = 0.12;
    car[slot::SteerOffset] = 0.004;
    Project project = test::virtualProject(saloon, car);
    test::removeChannels(project, {Role::Throttle, Role::Brake});
    const Sheet sheet = calibrate(project).run->sheet();
    EXPECT_NEAR(sheet.find("yaw_rate_lag")->value, 0.12, 0.02);
    EXPECT_NEAR(sheet.find("steer_offset")->value, 0.004, 0.0005);
    EXPECT_FALSE(verdictOn(sheet, "steering_curve").on);

    project.settings.forcedTerms = {{"steering_offset", false}, {"steering_curve", true}};
    project.settings.parameterEdits["yaw_inertia"] = {.value = 3000, .fixed = true};
    const Sheet forced = calibrate(project).run->sheet();
    EXPECT_EQ(forced.find("steer_offset")->value, 0);
    EXPECT_GT(verdictOn(forced, "steering_offset").worth, 0.05);
    EXPECT_TRUE(verdictOn(forced, "steering_curve").on);
    EXPECT_EQ(forced.find("yaw_inertia")->value, 3000);
    EXPECT_EQ(forced.find("yaw_inertia")->status, Status::Given);
}

TEST(Calibrate, WithoutAMassEveryForceIsAssumed) {
    Project project = corneringProject();
    project.vehicle.mass.reset();
    const Sheet sheet = calibrate(project).run->sheet();
    for (const char* name : {"mass", "yaw_inertia", "cornering_stiffness_front"})
        EXPECT_EQ(sheet.find(name)->status, Status::Assumed) << name;
    EXPECT_EQ(sheet.find("roll_gradient")->status, Status::Identified);
}

TEST(Calibrate, TheSheetAloneGivesItsScoresAgain) {
    Project project = corneringProject();
    project.logs.back().cleaned.use = DataUse::Validation;
    const Sheet sheet = calibrate(project).run->sheet();
    const std::vector<Score> again = simulate(sheet, project.logs.back().cleaned, standardWindow).scores;
    ASSERT_FALSE(again.empty());
    EXPECT_EQ(again.front().data, ScoredOn::Validation);
    EXPECT_THAT(sheet.scores, testing::IsSupersetOf(again));
}

TEST(Calibrate, ThePipelineIsRepeatableAndKeepsItsBaselineFrozen) {
    Project project = corneringProject();
    project.settings.method = Method::Pipeline;
    project.settings.baselineVehicle = "SUV";
    project.networks = calibrate(project, Phase::Baseline).networks;
    ASSERT_TRUE(isCurrent(project, Phase::Baseline));

    std::set<std::string> stages;
    const Calibration first = calibrate(project, Phase::PostTraining,
                                        Job({}, [&](const Progress& progress) { stages.insert(progress.stage); }));
    EXPECT_EQ(*first.networks, *project.networks);
    EXPECT_THAT(stages, testing::AllOf(testing::Contains("Tailoring"), testing::Not(testing::Contains("Baseline"))));
    setThreadCount(1);
    EXPECT_EQ(calibrate(project).run->stages, first.run->stages);
    setThreadCount(0);

    project.settings.baselineVehicle = "van";
    EXPECT_TRUE(isCurrent(project, Phase::Pretraining));
    EXPECT_FALSE(isCurrent(project, Phase::Baseline));
}

TEST(Calibrate, TailoringClosesHalfTheGapOnRealLogs) {
    for (const char* name : {"indy-putnam", "chrono-sedan"}) {
        const std::filesystem::path folder = test::sharedData("cases") / name;
        if (!std::filesystem::exists(folder))
            GTEST_SKIP() << folder << " is absent";
        Project project{readVehicleFacts(folder / "vehicle.json")};
        for (const auto& file : std::set<std::filesystem::path>(std::filesystem::directory_iterator(folder), {}))
            if (file.filename().string().starts_with("train-"))
                project.logs.push_back(importLog({file}));
        const std::vector<Stage> stages = calibrate(project).run->stages;
        ASSERT_EQ(stages[1].name, "tailored");
        EXPECT_LT(stages[1].error, (stages[0].error + stages.back().error) / 2) << name;
    }
}

TEST(Calibrate, ThePinnReportsItsEstimatesInTwoStages) {
    Project project = test::virtualProject("city car");
    project.logs.erase(project.logs.begin(), project.logs.end() - 1);
    project.settings.method = Method::Pinn;
    std::map<std::string, std::map<std::string, double>> latest;
    calibrate(project, Phase::PostTraining, Job({}, [&](const Progress& progress) {
                  for (const auto& estimate : progress.estimates)
                      latest[progress.stage][estimate.first] = estimate.second;
              }));
    const ParameterTable truth = parametersOf(virtualVehicleNamed("city car"));
    EXPECT_NEAR(latest["PINN, longitudinal"]["brake_force"] / truth[slot::BrakeForce].value, 1, 0.3);
    EXPECT_NEAR(latest["PINN, lateral"]["roll_compliance"] / truth[slot::RollCompliance].value, 1, 0.1);
}

TEST(Calibrate, StopsAtTheNextReportWhenCancelled) {
    Project project = corneringProject();
    project.settings.method = Method::Pipeline;
    std::stop_source stop;
    int afterStop = 0;
    const Job job(stop.get_token(), [&](const Progress& progress) {
        afterStop += stop.stop_requested() ? 1 : 0;
        if (progress.loss)
            stop.request_stop();
    });
    EXPECT_THROW(calibrate(project, Phase::PostTraining, job), Cancelled);
    EXPECT_EQ(afterStop, 0);
}

TEST(Calibrate, BadInputIsRefusedWithItsCause) {
    const Project sound = corneringProject();
    Project masked = sound;
    Project parked = sound;
    for (std::size_t i = 0; i < sound.logs.size(); ++i) {
        masked.logs[i].cleaned.masks = {{{-1, 1000}}};
        test::changeChannel(parked.logs[i].cleaned.log, Role::Vx, [](double, double) { return 0; });
    }
    Project blind = sound;
    test::removeChannels(blind, {Role::Vx});
    EXPECT_THAT(refusalToCalibrate(masked), testing::HasSubstr("outside the masks"));
    EXPECT_THAT(refusalToCalibrate(parked), testing::HasSubstr("moves for less than"));
    EXPECT_THAT(refusalToCalibrate(blind), testing::HasSubstr("no motion"));
    EXPECT_THAT(refusalToCalibrate({sound.vehicle}), testing::HasSubstr("no training log"));
}

TEST(Calibrate, ADivergingFitIsAFailureAndNoResult) {
    Project project = corneringProject();
    project.settings.parameterEdits["steer_offset"] = {.value = 0.15, .fixed = true};
    project.settings.parameterEdits["friction_rear"] = {.value = 0.2, .fixed = true};
    project.settings.parameterEdits["friction_front"] = {.value = 1.5, .fixed = true};
    EXPECT_THAT(refusalToCalibrate(project), testing::HasSubstr("diverged"));
}

} // namespace
} // namespace twintrack
