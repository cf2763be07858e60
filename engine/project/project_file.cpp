#include "engine/project/project_file.h"

#include "engine/core/files.h"
#include "engine/core/format_version.h"
#include "engine/core/version.h"
#include "engine/project/stored_model_lab.h"
#include "engine/project/stored_simulator.h"
#include "engine/project/stored_source.h"
#include "engine/project/stored_tyre_lab.h"
#include "engine/project/stored_warm_start.h"
#include "engine/sheets/json_fields.h"

namespace twintrack {
namespace {

constexpr int projectVersion = 1;

/// An array of `store(archive, path/index, element)`.
template <class Elements, class Store>
Json storeEach(ArchiveWriter& archive, const std::string& path, const Elements& elements, const Store& store) {
    int index = 0;
    return writeEach(elements,
                     [&](const auto& element) { return store(archive, fmt::format("{}/{}", path, index++), element); });
}

template <class Load>
auto loadEach(const ArchiveReader& archive, const Json& json, const char* key, const Load& load) {
    return readEach(json, key, [&](const Json& element) { return load(archive, element); });
}

Json storeLog(ArchiveWriter& archive, const std::string& path, const LogEntry& entry) {
    return {
        {"name", entry.cleaned.log.name},
        {"files", writeEach(entry.files, [](const auto& file) { return std::filesystem::absolute(file).string(); })},
        {"sources", storeEach(archive, path, entry.sources, storeSource)},
        {"mapping", entry.mapping},
        {"steps", entry.steps},
        {"masks", entry.cleaned.masks},
        {"rejected_findings", entry.rejected},
        {"use", entry.cleaned.use},
        {"validation_stretches", writeEach(entry.cleaned.validationStretches, stretchJson)}};
}

LogEntry loadLog(const ArchiveReader& archive, const Json& json) {
    LogEntry entry;
    entry.files =
        readEach(json, "files", [](const Json& file) -> std::filesystem::path { return file.get<std::string>(); });
    entry.sources = loadEach(archive, json, "sources", loadSource);
    json.at("name").get_to(entry.cleaned.log.name);
    json.at("mapping").get_to(entry.mapping);
    json.at("steps").get_to(entry.steps);
    json.at("masks").get_to(entry.cleaned.masks);
    json.at("rejected_findings").get_to(entry.rejected);
    json.at("use").get_to(entry.cleaned.use);
    entry.cleaned.validationStretches = readEach(json, "validation_stretches", readStretch);
    return entry;
}

Json storeWeight(ArchiveWriter& archive, const std::string& path, const NamedArrays::value_type& weight) {
    return {{"name", weight.first},
            {"shape", weight.second.shape},
            {"values", archive.store<float>(path, weight.second.values)}};
}

NamedArrays loadWeights(const ArchiveReader& archive, const Json& json) {
    NamedArrays weights;
    for (const Json& weight : json.at("weights"))
        weights[weight.at("name")] = {weight.at("shape"), archive.load<float>(weight.at("values"))};
    return weights;
}

Json storeCurve(ArchiveWriter& archive, const std::string& path, const LossCurve& curve) {
    return {{"stage", curve.stage}, {"losses", archive.store<double>(path, curve.losses)}};
}

LossCurve loadCurve(const ArchiveReader& archive, const Json& json) {
    return {json.at("stage"), archive.load<double>(json.at("losses"))};
}

Json storePhase(ArchiveWriter& archive, const std::string& path, const std::optional<TrainedPhase>& phase) {
    if (!phase)
        return nullptr;
    return {{"inputs", phase->inputs},
            {"summary", phase->summary},
            {"curve", storeCurve(archive, path + "/curve", phase->curve)},
            {"weights", storeEach(archive, path + "/weights", phase->weights, storeWeight)}};
}

std::optional<TrainedPhase> loadPhase(const ArchiveReader& archive, const Json& json) {
    if (json.is_null())
        return std::nullopt;
    return TrainedPhase{json.at("inputs"), loadWeights(archive, json), loadCurve(archive, json.at("curve")),
                        json.at("summary")};
}

Json storeRun(ArchiveWriter& archive, const std::string& path, const std::shared_ptr<const TrainingRun>& run) {
    const auto storeStage = [](const Stage& stage) -> Json {
        return {{"name", stage.name}, {"error", stage.error}, {"error_on", stage.errorOn}, {"sheet", stage.sheet}};
    };
    return {{"name", run->name},
            {"seconds", run->seconds},
            {"stages", writeEach(run->stages, storeStage)},
            {"curves", storeEach(archive, path + "/curves", run->curves, storeCurve)},
            {"weights", storeEach(archive, path + "/weights", run->weights, storeWeight)}};
}

std::shared_ptr<const TrainingRun> loadRun(const ArchiveReader& archive, const Json& json) {
    const auto loadStage = [](const Json& stage) -> Stage {
        return {stage.at("name"), stage.at("sheet"), numberOr(stage.at("error")), stage.at("error_on")};
    };
    TrainingRun run{json.at("name"), readEach(json, "stages", loadStage), loadEach(archive, json, "curves", loadCurve),
                    loadWeights(archive, json), json.at("seconds")};
    if (run.stages.empty())
        throw InputError("it has no result.");
    return std::make_shared<const TrainingRun>(std::move(run));
}

std::string projectBytes(const Project& project, const Job& job) {
    ArchiveWriter archive(job);
    const Json manifest = {
        {"written_by", programVersion()},
        {"vehicle", project.vehicle},
        {"settings", project.settings},
        {"logs", storeEach(archive, "logs", project.logs, storeLog)},
        {"pretraining", storePhase(archive, "pretraining", project.networks->pretraining)},
        {"baseline", storePhase(archive, "baseline", project.networks->baseline)},
        {"simulator", storeSimulator(archive, "simulator", project)},
        {"runs", storeEach(archive, "runs", project.runs, storeRun)},
        {"tyre_lab", storeTyreLab(archive, "tyre_lab", project.tyreLab)},
        {"model_lab", storeModelLab(archive, "model_lab", project.modelLab.get())},
        {"warm_start", storeWarmStart(project.warmStart.get())},
        {"view", project.view},
    };
    return archive.finish(manifest, projectVersion);
}

} // namespace

void writeProjectFile(const Project& project, const std::filesystem::path& file, const Job& job) {
    const std::string bytes = projectBytes(project, job);
    job.throwIfCancelled();
    writeFile(file, bytes);
}

Project readProjectFile(const std::filesystem::path& file, const Job& job) {
    return readingAt(file.string(), [&] {
        const ArchiveReader archive(file, job);
        requireKnownFormat(archive.version(), projectVersion);
        const Json manifest = archive.manifest();
        Project project;
        manifest.at("vehicle").get_to(project.vehicle);
        manifest.at("settings").get_to(project.settings);
        project.logs = loadEach(archive, manifest, "logs", loadLog);
        project.networks = std::make_shared<const Networks>(
            Networks{loadPhase(archive, manifest.at("pretraining")), loadPhase(archive, manifest.at("baseline"))});
        if (manifest.contains("simulator"))
            loadSimulator(archive, manifest.at("simulator"), project);
        project.runs = loadEach(archive, manifest, "runs", loadRun);
        if (manifest.contains("tyre_lab"))
            project.tyreLab = loadTyreLab(archive, manifest.at("tyre_lab"));
        project.modelLab = loadModelLab(archive, manifest.value("model_lab", Json()));
        project.warmStart = loadWarmStart(manifest.value("warm_start", Json()));
        manifest.at("view").get_to(project.view);
        return project;
    });
}

} // namespace twintrack
