#include "engine/core/files.h"
#include "engine/core/json.h"
#include "engine/project/archive.h"
#include "engine/project/project_file.h"
#include "tests/support/folders.h"
#include "tests/support/sample_sheet.h"

#include <gmock/gmock.h>

namespace twintrack {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Project sampleProject() {
    const Table table{{{"t", "s", std::vector{0.0, 0.1, 0.2}}, {"속도/v", "km/h", std::vector{1.5, notANumber, -3.0}}},
                      0};
    const NamedArrays weights{{"layer/0.weight", {{2, 1}, {0.25F, -1e-8F}}}};
    Project project;
    project.vehicle = {.name = "Car", .wheelbase = 2.7, .mass = 1500, .drivenAxle = DrivenAxle::Both};
    project.logs = {{.files = {"/logs/a.csv"},
                     .sources = {{"a.csv", "delimited", "ab12", {table}, {"The last row is cut short."}}},
                     .cleaned = {.log = {.name = "Lap 1"},
                                 .masks = {{{0.05, 0.1}, Role::Vx, "spike"}},
                                 .use = DataUse::Validation,
                                 .validationStretches = {{0.1, 0.2}}},
                     .mapping = {{{.time = {.column = "t"}, .columns = {{.column = "속도/v", .flipped = true}}}}},
                     .steps = {{.kind = StepKind::LowPass, .frequency = 2}}}};
    project.settings = test::sampleSheet().settings;
    project.networks = std::make_shared<const Networks>(
        Networks{.pretraining = TrainedPhase{"seed 7", weights, {"Pre-training", {3, 2}}, "Good."}});
    project.runs = {std::make_shared<const TrainingRun>(TrainingRun{
        "Run 1", {{"refined", test::sampleSheet(), 0.2, ScoredOn::HeldOut}}, {{"Refining", {}}}, weights, 12.5})};
    project.view = R"({"page": "compare"})";
    return project;
}

void expectSampleProject(const Project& project) {
    const Project expected = sampleProject();
    EXPECT_EQ(project.vehicle, expected.vehicle);
    EXPECT_EQ(project.settings, expected.settings);
    EXPECT_EQ(*project.networks, *expected.networks);
    EXPECT_EQ(*project.runs.at(0), *expected.runs[0]);
    EXPECT_EQ(project.view, expected.view);
    const LogEntry& log = project.logs.at(0);
    EXPECT_EQ(log.files, expected.logs[0].files);
    EXPECT_EQ(log.mapping, expected.logs[0].mapping);
    EXPECT_EQ(log.steps, expected.logs[0].steps);
    EXPECT_EQ(log.cleaned.log.name, "Lap 1");
    EXPECT_EQ(log.cleaned.masks, expected.logs[0].cleaned.masks);
    EXPECT_EQ(log.cleaned.use, DataUse::Validation);
    EXPECT_EQ(log.cleaned.validationStretches, expected.logs[0].cleaned.validationStretches);
    EXPECT_EQ(log.sources.at(0).notes, expected.logs[0].sources[0].notes);
    const Table& table = log.sources[0].tables.at(0);
    EXPECT_EQ(table.timeColumn, 0U);
    EXPECT_EQ(table.columns.at(1).name, "속도/v");
    EXPECT_THAT(std::vector(table.columns[1].values.begin(), table.columns[1].values.end()),
                testing::ElementsAre(1.5, testing::IsNan(), -3.0));
}

TEST(ProjectFile, ReadsBackWhole) {
    const test::ScratchFolder folder;
    writeProjectFile(sampleProject(), folder / "p.twintrack");
    expectSampleProject(readProjectFile(folder / "p.twintrack"));
    writeProjectFile({}, folder / "p.twintrack");
    EXPECT_TRUE(readProjectFile(folder / "p.twintrack").logs.empty());
}

TEST(ProjectFile, DamageIsRefusedOrHarmless) {
    const test::ScratchFolder folder;
    writeProjectFile(sampleProject(), folder / "p.twintrack");
    const std::string sound = readFile(folder / "p.twintrack");
    expectSampleProject(readProjectFile(folder / "p.twintrack"));
    int refused = 0;
    for (std::size_t place = 0; place < sound.size(); place += sound.size() / 150) {
        std::string damaged = sound;
        damaged[place] = static_cast<char>(damaged[place] ^ 0x04);
        try {
            expectSampleProject(readProjectFile(folder.write("damaged.twintrack", damaged)));
        } catch (const InputError&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 50);
    EXPECT_THAT([&] { readProjectFile(folder.write("cut.twintrack", sound.substr(0, sound.size() / 2))); },
                ThrowsMessage<InputError>(HasSubstr("cut.twintrack: this project is damaged")));
}

TEST(ProjectFile, ANewerOrForeignFileIsRefused) {
    const test::ScratchFolder folder;
    const std::string newer = ArchiveWriter().finish(Json::object(), 99);
    EXPECT_THAT([&] { readProjectFile(folder.write("a", newer)); }, ThrowsMessage<InputError>(HasSubstr("newer")));
    EXPECT_THAT([&] { readProjectFile(folder.write("b", "")); },
                ThrowsMessage<InputError>(HasSubstr("not a TwinTrack")));
    EXPECT_THAT([&] { readProjectFile(folder / "c"); }, ThrowsMessage<InputError>(HasSubstr("Check the path")));
}

} // namespace
} // namespace twintrack
