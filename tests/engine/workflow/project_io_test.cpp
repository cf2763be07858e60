#include "engine/workflow/project_io.h"

#include "engine/core/files.h"
#include "engine/workflow/import.h"
#include "engine/workflow/shared_project_file.h"
#include "engine/workflow/tyre/tyre_files.h"
#include "tests/support/drive.h"
#include "tests/support/folders.h"
#include "tests/support/sample_sheet.h"

#include <gmock/gmock.h>

#include <future>

namespace twintrack {
namespace {

Project projectNamed(const std::string& name) {
    return {.vehicle = {.name = name, .wheelbase = 2.7}};
}

TEST(ProjectIo, AProjectOpensWithoutItsLogsAndNoExportReplacesAnInput) {
    const test::ScratchFolder folder;
    Project project = projectNamed("Car");
    project.logs = {importLog({folder.write("log.csv", test::windingDrive(10, 25).csv())})};
    std::filesystem::copy("datasets/tyre-rig/simulated-rig.csv", folder / "rig.csv");
    project.tyreLab.rigs = {openRig(folder / "rig.csv")};
    const auto own = folder / "p.twintrack";
    saveProject(project, own);
    std::filesystem::rename(folder / "log.csv", folder / "moved.csv");
    const Project opened = openProject(own);
    EXPECT_EQ(opened.logs.at(0).cleaned.hash, project.logs[0].cleaned.hash);
    EXPECT_EQ(opened.logs[0].cleaned.log.extent(), project.logs[0].cleaned.log.extent());

    exportVehicleFacts(folder / "vehicle.json", opened, own);
    writeFile(folder / "profile.json", profileText({"Ours", opened.logs[0].mapping}));
    std::filesystem::copy("datasets/own-simulator/simulator.json", folder / "simulator.json");
    for (const char* input :
         {"p.twintrack", "moved.csv", "rig.csv", "vehicle.json", "profile.json", "simulator.json"}) {
        const std::string before = readFile(folder / input);
        EXPECT_THROW(exportSheet(test::sampleSheet(), "csv", folder / input, opened, own), InputError) << input;
        EXPECT_EQ(readFile(folder / input), before);
    }
    EXPECT_THROW(saveProject(opened, folder / "moved.csv"), InputError);

    exportVehicleFacts(folder / "vehicle.json", opened, own); // an earlier output of the same kind may be replaced
    exportSheet(test::sampleSheet(), "json", folder.write("sheet.json", ""), opened, own);
    exportSheet(test::sampleSheet(), "json", folder / "sheet.json", opened, own);
}

TEST(SharedProjectFile, OfTwoSavesAtOnceExactlyOneSucceeds) {
    const test::ScratchFolder folder;
    const auto file = folder / "p.twintrack";
    saveProject(projectNamed("Old"), file);
    const auto saveAs = [](const std::shared_ptr<SharedProjectFile>& shared, const char* name) {
        try {
            shared->save(projectNamed(name));
            return true;
        } catch (const ChangedElsewhere&) {
            return false;
        }
    };
    for (int round = 0; round < 20; ++round) {
        const auto mine = std::make_shared<SharedProjectFile>(file);
        auto theirs = std::async(std::launch::async, saveAs, std::make_shared<SharedProjectFile>(file), "Theirs");
        const bool mineWon = saveAs(mine, "Mine");
        ASSERT_NE(mineWon, theirs.get());
        ASSERT_EQ(openProject(file).vehicle.name, mineWon ? "Mine" : "Theirs");
        ASSERT_NE(mine->changedElsewhere(), mineWon);
    }
}

TEST(SharedProjectFile, ACommandKeepsBothVersions) {
    const test::ScratchFolder folder;
    saveProject(projectNamed("Old"), folder / "p.twintrack");
    SharedProjectFile command(folder / "p.twintrack");
    saveProject(projectNamed("Window"), folder / "p.twintrack");
    EXPECT_THAT([&] { command.saveOrKeepBoth(projectNamed("Command")); },
                testing::ThrowsMessage<Failure>(testing::HasSubstr("p-2.twintrack")));
    EXPECT_EQ(openProject(folder / "p.twintrack").vehicle.name, "Window");
    EXPECT_EQ(openProject(folder / "p-2.twintrack").vehicle.name, "Command");
}

} // namespace
} // namespace twintrack
