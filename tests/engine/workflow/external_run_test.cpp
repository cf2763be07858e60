#include "engine/core/files.h"
#include "engine/core/json.h"
#include "engine/simulation/external/protocol.h"
#include "engine/workflow/external.h"
#include "tests/support/toy_simulators.h"

#include <gmock/gmock.h>

#include <thread>

namespace twintrack {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

SimulatorSetup atTrueValues(SimulatorSetup setup) {
    const test::ToyCar car;
    const std::array values{car.yawInertia, car.frontStiffness, car.rearStiffness, car.engine};
    for (std::size_t i = 0; i < values.size(); ++i)
        setup.parameters[i].start = values[i];
    return setup;
}

Simulation tryOn(const SimulatorSetup& setup, const test::Drive& drive = test::toyDrive(6), const Job& job = {}) {
    Project project{.logs = {{.cleaned = {drive.log()}}}};
    project.simulator = std::make_shared<const SimulatorSetup>(setup);
    return testSimulator(project, 0, job).simulation;
}

void expectOnlyNoise(const Simulation& simulation, double leeway = 1.3) {
    ASSERT_EQ(simulation.scores.size(), 3U);
    const std::array noise{0.015, 0.006, 0.0012};
    for (std::size_t i = 0; i < noise.size(); ++i)
        EXPECT_LT(simulation.scores[i].model.rmse, leeway * noise[i]) << nameOf(simulation.scores[i].channel);
}

bool strayLives(const test::ScratchFolder& folder) {
    return std::filesystem::exists(fmt::format("/proc/{}", std::stoi(readFile(folder / "stray.txt"))));
}

TEST(ExternalRun, ACommandAtTheTrueValuesLeavesOnlyTheNoise) {
    const test::ScratchFolder folder;
    const Simulation simulation = tryOn(atTrueValues(test::toyCommand(folder)), test::toyDrive());
    expectOnlyNoise(simulation);
    EXPECT_EQ(test::startsIn(folder), 1);
    EXPECT_TRUE(simulation.trace.has(Role::X));
    EXPECT_FALSE(simulation.trace.has(Role::Roll));
}

TEST(ExternalRun, EachKindOfStartMeetsALogThatBeginsInMotion) {
    for (const StartsFrom start : {StartsFrom::Rest, StartsFrom::Speed, StartsFrom::State}) {
        const test::ScratchFolder folder;
        SimulatorSetup setup = atTrueValues(test::toyCommand(folder));
        setup.startsFrom = start;
        setup.window = start == StartsFrom::State ? 4 : 0;
        expectOnlyNoise(tryOn(setup, test::toyDrive(12, {.vx = 11})), 3);
        EXPECT_EQ(test::startsIn(folder), start == StartsFrom::Rest ? 2 : start == StartsFrom::Speed ? 1 : 3);
    }
}

TEST(ExternalRun, StartsRunSideBySideOnlyUpToTheLimit) {
    const test::ScratchFolder folder;
    SimulatorSetup setup = test::toyCommand(folder, {"meet*"});
    setup.startsFrom = StartsFrom::State;
    setup.window = 3;
    setup.parallel = 2;
    EXPECT_EQ(tryOn(setup).windows.size(), 2U);
    std::filesystem::remove(folder / "starts.txt");
    setup.parallel = 1;
    setup.timeout = 0.5;
    EXPECT_THROW(tryOn(setup), RunFailure);
}

TEST(ExternalRun, AFaultIsNamedWithWhatTheSimulatorPrinted) {
    for (const auto& [fault, named] : {std::pair("crash", "crashed"),
                                       {"fail", "status 3"},
                                       {"nan", "vy is nan at 1 s"},
                                       {"short", "ends at 2.99 s"},
                                       {"silent", "no output file"}}) {
        const test::ScratchFolder folder;
        const SimulatorSetup setup = test::toyCommand(folder, {fault});
        EXPECT_THAT([&] { tryOn(setup); },
                    ThrowsMessage<RunFailure>(AllOf(HasSubstr(named), HasSubstr(std::string("toy: ") + fault))));
    }
    const test::ScratchFolder folder;
    SimulatorSetup setup = test::toyCommand(folder);
    setup.command.front() = "./absent; touch made";
    EXPECT_THAT([&] { tryOn(setup); }, ThrowsMessage<RunFailure>(HasSubstr("could not be started")));
    EXPECT_FALSE(std::filesystem::exists(folder / "made"));
}

TEST(ExternalRun, ATimeOutEndsTheWholeProcessTree) {
    const test::ScratchFolder folder;
    SimulatorSetup setup = test::toyCommand(folder, {"hang"});
    setup.timeout = 2;
    EXPECT_THAT([&] { tryOn(setup); }, ThrowsMessage<RunFailure>(HasSubstr("time-out")));
    EXPECT_FALSE(strayLives(folder));
}

TEST(ExternalRun, SoDoesCancel) {
    const test::ScratchFolder folder;
    std::stop_source stop;
    const std::jthread user([&](std::stop_token done) {
        while (!done.stop_requested() &&
               !(std::filesystem::exists(folder / "stray.txt") && !readFile(folder / "stray.txt").empty()))
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        stop.request_stop();
    });
    EXPECT_THROW(tryOn(test::toyCommand(folder, {"hang"}), test::toyDrive(6), {stop.get_token(), {}}), Cancelled);
    EXPECT_FALSE(strayLives(folder));
}

TEST(ExternalRun, TheManualsExampleDrivesTheDemo) {
    Project project{.logs = {{.cleaned = {readCanonical("datasets/demo/validate-mixed.csv")}}}};
    project.simulator = std::make_shared<const SimulatorSetup>(openSimulator("datasets/own-simulator/simulator.json"));
    EXPECT_TRUE(testSimulator(project, 0).simulation.trace.has(Role::YawRate));
}

TEST(SimulatorFile, ComesBackAsItWasWritten) {
    const test::ScratchFolder folder;
    SimulatorSetup setup = test::toyFmu(folder, 2);
    setup.variables.back() = {"body.yaw_rate", Role::YawRate, "deg/s", true};
    setup.parameters.back() = {"=\"odd\" name", -1, -2, 0, {}, "m"};
    setup.dependsOn = {"tyre.tir"};
    setup.workFolder = "scratch";
    EXPECT_EQ(readSimulatorSetup(folder.write("simulator.json", toText(setup))), setup);
}

TEST(SimulatorFile, MistakesAreNamed) {
    const test::ScratchFolder folder;
    for (const auto& [patch, named] : {std::pair(R"({"format": 2})", "newer"),
                                       {R"({"command": "python car.py"})", "list of words"},
                                       {R"({"command": ["car", "{inputs}", "{outputs}"]})", "{parameters}"},
                                       {R"({"time_out": 5})", "time_out"},
                                       {R"({"starts_from": "moving"})", "rest, speed, state"},
                                       {R"({"runs": 2.5})", "whole number"},
                                       {R"({"parameters": {"rear": {"start": 1}}})", "rear: its start"},
                                       {R"({"parameters": {"rear": {"min": "1"}}})", "rear: min"},
                                       {R"({"parameters": {"rear": {"like": "grip"}}})", "grip"}}) {
        Json json = test::toyCommand(folder);
        json.merge_patch(Json::parse(patch));
        EXPECT_THAT([&] { parametersOf(readSimulatorSetup(folder.write("simulator.json", toText(json)))); },
                    ThrowsMessage<InputError>(HasSubstr(named)));
    }
}

class Fmu : public testing::TestWithParam<int> {
protected:
    test::ScratchFolder folder;
};

TEST_P(Fmu, TakesAndGivesItsOwnUnits) {
    SimulatorSetup setup = atTrueValues(test::toyFmu(folder, GetParam()));
    setup.startsFrom = StartsFrom::Speed;
    expectOnlyNoise(tryOn(setup, test::toyDrive(12, {.vx = 11})), 2);
}

TEST_P(Fmu, IsMappedByItsNames) {
    test::toyFmu(folder, GetParam());
    const SimulatorSetup setup = openSimulator(folder / "toy.fmu");
    EXPECT_THAT(setup.variables, testing::Contains(FmuSignal{"body.yaw_rate", Role::YawRate}));
    EXPECT_EQ(proposeParameter("inertia", variablesOf(setup)), (SimulatorParameter{"inertia", 2500, 1250, 5000}));
}

TEST_P(Fmu, ThatFailsOrCrashesTakesNothingWithIt) {
    SimulatorSetup setup = test::toyFmu(folder, GetParam());
    setup.parameters[0] = {"inertia", 0, -1, 1};
    EXPECT_THAT([&] { tryOn(setup); }, ThrowsMessage<RunFailure>(HasSubstr("DoStep gave status 3")));
    setup.parameters[0].start = -1;
    EXPECT_THAT([&] { tryOn(setup); }, ThrowsMessage<RunFailure>(HasSubstr("crashed")));
    setup.parameters[0].name = "inertya";
    EXPECT_THAT([&] { tryOn(setup); }, ThrowsMessage<InputError>(HasSubstr("inertya")));
}

TEST_P(Fmu, CannotUnpackOutsideItsFolder) {
    for (const std::string& entry :
         {std::string("../../escaped"), std::string(R"(resources\..\..\..\escaped)"), (folder / "escaped").string()}) {
        SimulatorSetup setup = test::toyFmu(folder, GetParam(), {entry});
        setup.workFolder = ".";
        EXPECT_THAT([&] { tryOn(setup); }, ThrowsMessage<RunFailure>(HasSubstr("outside its folder")));
        EXPECT_FALSE(std::filesystem::exists(folder / "escaped"));
    }
}

TEST_P(Fmu, GivesTheSameTracesInFmpy) {
    if (!test::succeeds("python3 -c 'import fmpy' 2>/dev/null"))
        GTEST_SKIP() << "The python3 on PATH has no FMPy.";
    SimulatorSetup setup = test::toyFmu(folder, GetParam());
    setup.parameters = {{"inertia", 2000, 1000, 3000}};
    const test::Drive drive = test::toyDrive();
    ASSERT_TRUE(test::succeeds(fmt::format("python3 tests/simulators/fmpy_trace.py '{}' '{}' '{}'",
                                           (folder / "toy.fmu").string(), folder.write("in.csv", drive.csv()).string(),
                                           (folder / "out.csv").string())));
    const Log theirs = readCanonical(folder / "out.csv");
    const Log ours = tryOn(setup, drive).trace;
    for (const Channel& channel : theirs.channels)
        for (int k = 0; channel.role && k < 800; ++k)
            ASSERT_NEAR(ours.find(*channel.role)->at(k * outputPeriod), channel.at(k * outputPeriod), 1e-5)
                << channel.name << ' ' << k;
}

INSTANTIATE_TEST_SUITE_P(Version, Fmu, testing::Values(2, 3));

} // namespace
} // namespace twintrack
