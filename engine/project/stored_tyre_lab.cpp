#include "engine/project/stored_tyre_lab.h"

#include "engine/project/stored_source.h"
#include "engine/sheets/json_fields.h"
#include "engine/sheets/tyre/tyre_file.h"

namespace twintrack {
namespace {

Json storeByChannel(const std::map<RigChannel, std::string>& choices) {
    Json json = Json::object();
    for (const auto& [channel, choice] : choices)
        json[std::string(nameOf(channel))] = choice;
    return json;
}

std::map<RigChannel, std::string> loadByChannel(const Json& json) {
    std::map<RigChannel, std::string> choices;
    for (const auto& item : json.items())
        choices[fromName<RigChannel>(item.key())] = item.value();
    return choices;
}

Json storeRig(ArchiveWriter& archive, const std::string& path, const RigEntry& entry) {
    const std::vector<std::size_t> unused = unusedRows(entry);
    return {{"file", entry.file.string()},
            {"source", storeSource(archive, path + "/source", entry.source)},
            {"columns", storeByChannel(entry.choices.columns.names)},
            {"units", storeByChannel(entry.choices.columns.units)},
            {"axes", entry.choices.axes},
            {"unused_rows",
             archive.store<double>(path + "/unused_rows", std::vector<double>(unused.begin(), unused.end()))}};
}

RigEntry loadRig(const ArchiveReader& archive, const Json& json) {
    RigEntry entry = rigEntryOf(json.at("file").get<std::string>(), loadSource(archive, json.at("source")),
                                {{loadByChannel(json.at("columns")), loadByChannel(json.at("units"))},
                                 json.at("axes").get<std::optional<RigAxes>>()});
    const std::vector<double> unused = archive.load<double>(json.at("unused_rows"));
    leaveOutRows(entry, std::vector<std::size_t>(unused.begin(), unused.end()));
    return entry;
}

Json storeLabTyre(const std::shared_ptr<const LabTyre>& tyre) {
    const auto* magic = std::get_if<MagicTyre>(&tyre->model);
    Json verdicts = Json::object();
    for (std::size_t i = 0; i < coefficientTable.size(); ++i)
        if (const CoefficientVerdict& verdict = tyre->verdicts.values[i]; verdict.status != Status::Given)
            verdicts[std::string(coefficientTable[i].name)] = {{"status", verdict.status},
                                                               {"standard_error", verdict.standardError}};
    const auto storeScore = [](const TyreScore& score) -> Json {
        return {{"data", score.share},
                {"regime", score.regime},
                {"fx", score.rmse.fx},
                {"fy", score.rmse.fy},
                {"points", score.points}};
    };
    return {{"name", tyre->name},
            {"text", tyreText(tyre->model)},
            {"text_is_users", magic != nullptr && !magic->propertyFile.empty()},
            {"method", tyre->method},
            {"coefficients", verdicts},
            {"scores", writeEach(tyre->scores, storeScore)},
            {"notes", tyre->notes},
            {"fitted_to", tyre->fittedTo}};
}

std::shared_ptr<const LabTyre> loadLabTyre(const Json& json) {
    LabTyre tyre{.name = json.at("name"), .model = tyreFromText(json.at("text")), .fittedTo = json.at("fitted_to")};
    if (auto* magic = std::get_if<MagicTyre>(&tyre.model); magic != nullptr && !json.at("text_is_users").get<bool>())
        magic->propertyFile.clear();
    json.at("method").get_to(tyre.method);
    json.at("notes").get_to(tyre.notes);
    const Json& verdicts = json.at("coefficients");
    for (std::size_t i = 0; i < coefficientTable.size(); ++i)
        if (const auto verdict = verdicts.find(std::string(coefficientTable[i].name)); verdict != verdicts.end())
            tyre.verdicts.values[i] = {verdict->at("status"),
                                       verdict->at("standard_error").get<std::optional<double>>()};
    tyre.scores = readEach(json, "scores", [](const Json& score) -> TyreScore {
        return {score.at("data"),
                score.at("regime").get<std::optional<Regime>>(),
                {numberOr(score.at("fx")), numberOr(score.at("fy"))},
                score.at("points")};
    });
    return std::make_shared<const LabTyre>(std::move(tyre));
}

Json storeMount(const std::optional<MountedTyre>& mounted) {
    if (!mounted)
        return nullptr;
    return {{"name", mounted->name},
            {"text", tyreText(mounted->model)},
            {"load", mounted->load},
            {"closeness", mounted->closeness}};
}

std::optional<MountedTyre> loadMount(const Json& json) {
    if (json.is_null())
        return std::nullopt;
    return MountedTyre{json.at("name"), tyreFromText(json.at("text")), json.at("load"), json.at("closeness")};
}

} // namespace

Json storeTyreLab(ArchiveWriter& archive, const std::string& path, const TyreLab& lab) {
    int index = 0;
    return {{"rigs", writeEach(lab.rigs,
                               [&](const RigEntry& entry) {
                                   return storeRig(archive, fmt::format("{}/{}", path, index++), entry);
                               })},
            {"tyres", writeEach(lab.tyres, storeLabTyre)},
            {"front", storeMount(lab.mounts.axles[0])},
            {"rear", storeMount(lab.mounts.axles[1])},
            {"mounted_parameters", lab.mounts.parameters}};
}

TyreLab loadTyreLab(const ArchiveReader& archive, const Json& json) {
    return {readEach(json, "rigs", [&](const Json& rig) { return loadRig(archive, rig); }),
            readEach(json, "tyres", loadLabTyre),
            {{loadMount(json.at("front")), loadMount(json.at("rear"))},
             json.at("mounted_parameters").get<std::vector<std::string>>()}};
}

} // namespace twintrack
