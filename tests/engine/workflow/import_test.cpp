#include "engine/workflow/import.h"

#include "engine/core/files.h"
#include "engine/workflow/check.h"
#include "engine/workflow/convert.h"
#include "engine/workflow/demo.h"
#include "engine/workflow/drives.h"
#include "tests/support/drive.h"
#include "tests/support/folders.h"

#include <gmock/gmock.h>

namespace twintrack {
namespace {

class Import : public testing::Test {
protected:
    static std::string refusalOf(const std::function<void()>& action) {
        try {
            action();
        } catch (const InputError& error) {
            return error.what();
        }
        return {};
    }

    std::string refusalOfText(std::string_view text) const {
        return refusalOf([&] { importLog({folder.write("log.csv", text)}); });
    }

    test::ScratchFolder folder;
};

TEST_F(Import, TheCanonicalCsvMayUseAnyKnownUnit) {
    const Log log =
        importLog(
            {folder.write("a.csv", "time [ms],vx [km/h],brake_pressure [kPa],throttle [%]\n500,36,2,50\n600,72,3,0\n")})
            .cleaned.log;
    EXPECT_DOUBLE_EQ(log.extent().start, 0.5);
    EXPECT_DOUBLE_EQ(log.find(Role::Vx)->values[1], 20);
    EXPECT_DOUBLE_EQ(log.find(Role::BrakePressure)->values[0], 2000);
    EXPECT_DOUBLE_EQ(log.find(Role::Throttle)->values[0], 0.5);
    EXPECT_THAT(log.notes, testing::IsEmpty());
}

TEST_F(Import, WhatIsUnclearIsRefusedWithItsCause) {
    EXPECT_THAT(refusalOfText("time [s],vx\n0,1\n1,2\n"), testing::HasSubstr("\"vx\" (vx) has no unit"));
    EXPECT_THAT(refusalOfText("time [s],vx [furlong]\n0,1\n1,2\n"), testing::HasSubstr("furlong"));
    EXPECT_THAT(refusalOfText("vx [m/s],vy [m/s]\n0,1\n1,2\n"), testing::HasSubstr("fixed rate"));
    EXPECT_THAT(refusalOfText("time [s],oil [C]\n0,1\n1,2\n"), testing::HasSubstr("no column's name"));
    EXPECT_THAT(refusalOfText("time [s],vx [m/s]\n0,1\n"), testing::HasSubstr("log.csv"));
}

TEST_F(Import, AReversedSignIsRefusedUntilTheSavedProfileSettlesIt) {
    test::Drive drive = test::windingDrive();
    const double yawRate = drive.values[Role::YawRate][100];
    const std::map<Role, std::string> titles{{Role::YawRate, "GyroZ (rad/s)"}, {Role::Vx, "Speed (m/s)"}};
    EXPECT_EQ(refusalOfText(drive.csv(titles)), "");
    drive.scale(Role::YawRate, -1);
    EXPECT_THAT(refusalOfText(drive.csv(titles)), testing::HasSubstr("\"GyroZ\" (yaw_rate) looks wrong"));

    EXPECT_THAT(saveProposedProfile({folder / "log.csv"}, {}, folder / "p.json"),
                testing::Contains(testing::HasSubstr("reverse its sign")));
    convertLog({folder / "log.csv"}, {readProfile(folder / "p.json")}, 0, folder / "out.csv");
    EXPECT_NEAR(importLog({folder / "out.csv"}).cleaned.log.find(Role::YawRate)->values[100], yawRate, 1e-8);
    EXPECT_NO_THROW(importLog({folder / "out.csv"}, {readProfile(folder / "p.json")})); // canonical, beside a profile
}

TEST_F(Import, CalibrationRefusesAContradictionUnlessItIsMasked) {
    test::Drive drive = test::windingDrive();
    drive.scale(Role::Ay, -1);
    LogEntry entry = importLog({folder.write("log.csv", drive.csv())});
    EXPECT_THAT(refusalOf([&] { requireSoundMapping(entry, {}); }), testing::HasSubstr("ay looks wrong"));
    entry.cleaned.masks.push_back({{0, 60}, Role::Ay});
    EXPECT_NO_THROW(requireSoundMapping(entry, {}));
}

TEST_F(Import, ConvertingNeverWritesOverItsInput) {
    const std::string text = test::windingDrive(5).csv();
    EXPECT_THROW(convertLog({folder.write("log.csv", text)}, {}, 0, folder / "log.csv"), InputError);
    EXPECT_EQ(readFile(folder / "log.csv"), text);
}

TEST_F(Import, StepsCanBeTakenBackAndAFailedOneChangesNothing) {
    LogEntry entry = importLog({folder.write("log.csv", test::windingDrive(5).csv())});
    entry.cleaned.log.name = "mine";
    entry.steps = {{.kind = StepKind::Resample, .frequency = 10}};
    rebuild(entry);
    entry.steps.push_back({StepKind::Despike, Role::Pitch});
    EXPECT_THROW(rebuild(entry), InputError);
    EXPECT_EQ(entry.cleaned.log.find(Role::Vx)->time.size(), 51);
    entry.steps.clear();
    rebuild(entry);
    EXPECT_EQ(entry.cleaned.log.find(Role::Vx)->time.size(), 251);
    EXPECT_EQ(entry.cleaned.log.name, "mine");
}

TEST_F(Import, FilesOfInputsAndOfMotionArePairedByName) {
    test::Drive inputs = test::windingDrive(2);
    test::Drive motion = inputs;
    inputs.keepOnly({Role::Steer});
    motion.keepOnly({Role::Vx, Role::YawRate});
    std::vector<LogEntry> files;
    for (const std::string name : {"wet-in", "dry-in", "dry-out", "whole", "wet-out"})
        files.push_back(readLogFiles({folder.write(name + ".csv", (name == "whole"        ? test::windingDrive(2)
                                                                   : name.ends_with("in") ? inputs
                                                                                          : motion)
                                                                      .csv())}));
    const std::vector<LogEntry> drives = pairedIntoDrives(files);
    ASSERT_EQ(drives.size(), 3);
    EXPECT_EQ(drives[0].sources.at(1).name, "wet-out.csv");
    EXPECT_EQ(drives[1].sources.at(1).name, "dry-out.csv");
    EXPECT_EQ(layoutKey(drives[0]), layoutKey(drives[1]));
    EXPECT_NE(layoutKey(drives[0]), layoutKey(drives[2]));
}

TEST_F(Import, AToolsProfileIsRecognisedAndGivesItsUnits) {
    const LogEntry entry =
        importLog({folder.write("run.csv", "Time,Vx,AVz,Steer_SW,Ay\n0,72,0,0,0.5\n1,72,9,90,0.5\n")});
    EXPECT_DOUBLE_EQ(entry.cleaned.log.find(Role::Vx)->values[0], 20);
    EXPECT_DOUBLE_EQ(entry.cleaned.log.find(Role::Ay)->values[0], 0.5 * 9.80665);
    EXPECT_EQ(readProfile("carmaker").name, "CarMaker");
    EXPECT_THAT(refusalOf([] { readProfile("nothing"); }), testing::HasSubstr("VBOX"));
}

TEST_F(Import, TheDemoShowsItsPlantedFaults) {
    const Project demo = demoProject();
    EXPECT_THAT(demo.vehicle.name, testing::HasSubstr("simulated"));
    std::vector<std::string> faults;
    for (const LogEntry& entry : demo.logs) {
        EXPECT_THAT(findConcerns(entry, demo.vehicle), testing::IsEmpty());
        for (const Finding& finding : findFaults(entry.cleaned.log))
            if (finding.kind != FindingKind::Standstill)
                faults.push_back(fmt::format("{} {:.0f}", nameOf(finding.kind), finding.stretch.start));
    }
    // The first is not planted: it is a jolt of ax in the simulation, one sample long at this rate.
    EXPECT_THAT(faults, testing::ElementsAre("spike 20", "spike 45", "gap 70", "spike 21", "dropout 38", "stuck 62",
                                             "missing 81"));
    EXPECT_EQ(demo.logs.back().cleaned.use, DataUse::Validation);
}

class ImportOfRealLogs : public Import {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(test::sharedData("raw")))
            GTEST_SKIP() << "There are no real logs in ../shared/data.";
    }
};

TEST_F(ImportOfRealLogs, NoSoundLogRaisesAConcern) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(test::sharedData("cases"))) {
        if (file.path().extension() != ".csv")
            continue;
        const LogEntry entry = importLog({file.path()});
        for (const VehicleFacts& vehicle :
             {VehicleFacts(), readVehicleFacts(file.path().parent_path() / "vehicle.json")})
            for (const Concern& concern : findConcerns(entry, vehicle))
                ADD_FAILURE() << file.path() << concern.message();
    }
}

TEST_F(ImportOfRealLogs, AMistakeInOneChannelIsRefusedByName) {
    const std::vector<std::pair<Role, double>> mistakes{{Role::YawRate, -1}, {Role::YawRate, 57.3}, {Role::Steer, -1},
                                                        {Role::Steer, 57.3}, {Role::Steer, 15},     {Role::Vx, 3.6}};
    for (const char* name :
         {"indy-putnam/train-laps.csv", "ferrari-250lm/train-laps.csv", "chrono-sedan/train-mixed.csv"}) {
        const std::filesystem::path file = test::sharedData("cases") / name;
        for (const auto& mistake : mistakes) {
            LogEntry entry = importLog({file});
            entry.mapping.files[0].find(mistake.first)->scale = mistake.second;
            rebuild(entry);
            EXPECT_THAT(
                refusalOf([&] { requireSoundMapping(entry, readVehicleFacts(file.parent_path() / "vehicle.json")); }),
                testing::HasSubstr(fmt::format("- {} looks wrong", nameOf(mistake.first))))
                << name << " times " << mistake.second;
        }
    }
}

TEST_F(ImportOfRealLogs, KnownFaultsArePointedOut) {
    const auto notesOn = [](const char* file) { return checkLog({test::sharedData(file)}).notes; };
    EXPECT_THAT(notesOn("raw/csv/indy-putnam.csv"),
                testing::Contains(testing::ContainsRegex("^roll looks wrong.*read it as deg")));
    for (const char* file : {"raw/vbo/S90__040.VBO", "raw/vbo/S90__041.VBO", "raw/csv/revsted-obd.csv"})
        EXPECT_THAT(notesOn(file), testing::Contains(testing::ContainsRegex("(YawRate|LatAcc_obd).*reverse its sign")));
    EXPECT_THAT(checkLog({test::sharedData("cases/ferrari-250lm/train-laps.csv")}).findings,
                testing::Contains(testing::FieldsAre(FindingKind::Spike, Role::Steer, testing::_)));
}

} // namespace
} // namespace twintrack
