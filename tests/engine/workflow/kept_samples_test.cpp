#include "engine/core/files.h"
#include "engine/core/json.h"
#include "engine/project/archive.h"
#include "engine/sheets/tyre/tyre_file.h"
#include "engine/workflow/external.h"
#include "engine/workflow/import.h"
#include "engine/workflow/lab/compare_models.h"
#include "engine/workflow/project_io.h"
#include "engine/workflow/simulate.h"
#include "engine/workflow/train.h"
#include "engine/workflow/tyre/fit_tyre.h"
#include "engine/workflow/tyre/mount_tyre.h"
#include "engine/workflow/tyre/tyre_files.h"
#include "tests/support/folders.h"

#include <gmock/gmock.h>

#include <regex>

namespace twintrack {
namespace {

constexpr const char* samplesFolder = "tests/samples";

/// The files KIND-VERSION.*, of every version.
std::vector<std::filesystem::path> keptSamples(const std::string& kind) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(samplesFolder))
        if (entry.path().filename().string().starts_with(kind + '-'))
            files.push_back(entry.path());
    EXPECT_FALSE(files.empty()) << kind;
    return files;
}

std::string keptSampleName(const std::string& kind, int version, const char* extension) {
    return fmt::format("{}/{}-{}{}", samplesFolder, kind, version, extension);
}

/// Every value of `kept` is in `rewritten`, which may have more. Only the marks of versions may differ.
void expectNothingDropped(const Json& kept, const Json& rewritten) {
    const auto withoutRelease = [](const Json& value) {
        static const std::regex release(R"(TwinTrack [0-9.]+)");
        return value.is_string() ? Json(std::regex_replace(value.get<std::string>(), release, "")) : value;
    };
    const nlohmann::json before = nlohmann::json(kept).flatten();
    const nlohmann::json after = nlohmann::json(rewritten).flatten();
    for (const auto& item : before.items()) {
        if (item.value().is_null() || item.key().ends_with("/format") || item.key() == "/written_by")
            continue;
        ASSERT_EQ(withoutRelease(after.value(item.key(), nlohmann::json())), withoutRelease(item.value()))
            << item.key();
    }
}

std::vector<double> arrayAt(const ArchiveReader& archive, const std::string& path) {
    try {
        return archive.load<double>(path);
    } catch (const InputError&) { // its checksum is that of floats
        const std::vector<float> values = archive.load<float>(path);
        return {values.begin(), values.end()};
    }
}

TEST(KeptSamples, EveryProjectOpensWhole) {
    const test::ScratchFolder folder;
    for (const auto& file : keptSamples("project")) {
        SCOPED_TRACE(file);
        saveProject(openProject(file), folder / "again.twintrack");
        const ArchiveReader kept(file);
        const ArchiveReader again(folder / "again.twintrack");
        expectNothingDropped(kept.manifest(), again.manifest());
        int arrays = 0;
        for (const nlohmann::json& value : nlohmann::json(kept.manifest()).flatten()) {
            const std::string path = value.is_string() ? value.get<std::string>() : "";
            if (path.size() > 100 || !std::regex_match(path, std::regex(R"([a-z_]+(/\w+)+)")) ||
                path.find_first_of("_0123456789") == std::string::npos)
                continue;
            ++arrays;
            EXPECT_THAT(arrayAt(again, path), testing::Pointwise(testing::NanSensitiveDoubleEq(), arrayAt(kept, path)))
                << path;
        }
        EXPECT_GT(arrays, 20);
        EXPECT_TRUE(std::filesystem::exists(keptSampleName("project", again.version(), ".twintrack")));
    }
}

TEST(KeptSamples, EverySheetIsReadWholeAndDrivesAsItDid) {
    const CleanedLog log = openProject(keptSampleName("project", 1, ".twintrack")).logs.at(1).cleaned;
    for (const auto& file : keptSamples("sheet")) {
        SCOPED_TRACE(file);
        const Sheet sheet = readSheet(file);
        const Json again = Json::parse(toText(sheet));
        expectNothingDropped(readJson(file), again);
        EXPECT_TRUE(std::filesystem::exists(keptSampleName("sheet", again.at("format"), ".json")));
        int compared = 0;
        for (const Score& now : simulate(sheet, log, standardWindow).scores)
            for (const Score& then : sheet.scores)
                if (then.data == ScoredOn::Validation && then.window == now.window && then.channel == now.channel) {
                    EXPECT_NEAR(now.model.rmse, then.model.rmse, 0.05 * then.model.rmse) << nameOf(now.channel);
                    ++compared;
                }
        EXPECT_GE(compared, 3);
    }
}

TEST(KeptSamples, EverySimulatorProfileAndTyreNetworkIsReadWhole) {
    for (const auto& file : keptSamples("simulator")) {
        const Json again = readSimulatorSetup(file);
        expectNothingDropped(readJson(file), again);
        EXPECT_TRUE(std::filesystem::exists(keptSampleName("simulator", again.at("format"), ".json")));
    }
    for (const auto& file : keptSamples("profile")) {
        const Json again = Json::parse(profileText(readProfile(file)));
        expectNothingDropped(readJson(file), again);
        EXPECT_TRUE(std::filesystem::exists(keptSampleName("profile", again.at("format"), ".json")));
    }
    for (const auto& file : keptSamples("network")) {
        const Json again = Json::parse(tyreText(readTyre(file)));
        expectNothingDropped(readJson(file), again);
        EXPECT_TRUE(std::filesystem::exists(keptSampleName("network", again.at("format"), ".json")));
    }
}

TEST(KeptSamples, ANewerOrCutOffCopyIsRefusedByName) {
    const test::ScratchFolder folder;
    const std::map<std::string, std::function<void(const std::filesystem::path&)>> readers{
        {"sheet", readSheet},
        {"profile", [](const auto& file) { readProfile(file); }},
        {"network", readTyre},
        {"simulator", readSimulatorSetup}};
    for (const auto& reader : readers) {
        SCOPED_TRACE(reader.first);
        Json json = readJson(keptSampleName(reader.first, 1, ".json"));
        const std::string whole = toText(json);
        EXPECT_THAT([&] { reader.second(folder.write("cut.json", whole.substr(0, whole.size() / 2))); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr("cut.json: ")));
        json["format"] = 99;
        EXPECT_THAT([&] { reader.second(folder.write("new.json", toText(json))); },
                    testing::ThrowsMessage<InputError>(testing::ContainsRegex("new.json: .*Use a newer TwinTrack")));
    }
}

/// The first 30 s of a demo log.
LogEntry sampleLog(const std::string& name) {
    const test::ScratchFolder folder;
    const std::string text = readFile("datasets/demo/" + name);
    std::size_t end = 0;
    for (int row = 0; row <= 600; ++row)
        end = text.find('\n', end) + 1;
    LogEntry entry = importLog({folder.write(name, text.substr(0, end) + "the end\n")});
    entry.files = {"/logs/" + name};
    return entry;
}

/// Uses every part of the formats. See tests/samples/README.md.
TEST(KeptSamples, DISABLED_WriteThoseThatAreMissing) {
    Project project{.vehicle = readVehicleFacts("datasets/demo/vehicle.json"),
                    .logs = {sampleLog("train-mixed.csv"), sampleLog("validate-mixed.csv")},
                    .view = R"({"page": "compare"})"};
    project.vehicle.mass = 1413;
    LogEntry& training = project.logs[0];
    training.steps = {{.kind = StepKind::Despike}};
    training.cleaned.masks = {{{20.9, 21.1}, Role::Steer, "spike"}, {{0, 1}, std::nullopt, "정차"}};
    training.rejected = {{.kind = FindingKind::Standstill, .stretch = {0, 1}}};
    rebuild(training);
    project.logs[1].cleaned.use = DataUse::Validation;
    project.settings.forcedTerms["downforce"] = false;

    RigEntry rig = openRig("datasets/tyre-rig/simulated-rig.csv");
    rig.file = "/rigs/simulated-rig.csv";
    rig.used.back() = false;
    project.tyreLab.rigs = {rig};
    for (const TyreMethod method : {TyreMethod::Mf36, TyreMethod::Network})
        addTyre(project.tyreLab, fitTyre(project.tyreLab.rigs, method));
    mountTyre(project, {1}, project.tyreLab.tyres.front().get());
    keepCalibration(project, train(project, Phase::PostTraining));
    lab::keepResults(project, lab::compareModels(project, lab::trainableKinds));

    SimulatorSetup setup = readSimulatorSetup("datasets/own-simulator/simulator.json");
    setup.runs = 5;
    project.simulator = std::make_shared<const SimulatorSetup>(setup);
    project.settings.simulator = externalName;
    keepCalibration(project, train(project, Phase::PostTraining, {}, {.given = true}));
    setup.folder = "/simulators";
    setup.workFolder = "work";
    setup.dependsOn = {"tyres.tir"};
    project.simulator = std::make_shared<const SimulatorSetup>(setup);

    const auto keep = [](const std::string& kind, int version, const char* extension, const std::string& bytes) {
        if (const std::string file = keptSampleName(kind, version, extension); !std::filesystem::exists(file))
            writeFile(file, bytes);
    };
    const test::ScratchFolder folder;
    saveProject(project, folder / "p");
    keep("project", ArchiveReader(folder / "p").version(), ".twintrack", readFile(folder / "p"));
    Mapping mapping = project.logs[0].mapping;
    mapping.files.at(0).time.shift = 0.25;
    ColumnMapping& column = mapping.files[0].columns.back();
    column.unit = "-";
    column.scale = 2;
    column.offset = 1;
    column.flipped = true;
    for (const auto& [kind, text] : {std::pair{"sheet", toText(project.runs.front()->sheet())},
                                     {"simulator", toText(setup)},
                                     {"profile", profileText({"Sample", mapping})},
                                     {"network", tyreText(project.tyreLab.tyres.back()->model)}})
        keep(kind, Json::parse(text).at("format"), ".json", text);
    setup.command.clear();
    setup.fmu = "car.fmu";
    setup.variables = {{"delta", Role::Steer, "deg", true}, {"u", Role::Vx}};
    keep("simulator", Json(setup).at("format"), "-fmu.json", toText(setup));
}

} // namespace
} // namespace twintrack
