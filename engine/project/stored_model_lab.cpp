#include "engine/project/stored_model_lab.h"

#include "engine/project/model_lab.h"
#include "engine/sheets/json_fields.h"

namespace twintrack {
namespace lab {
namespace {

Json storeLabModel(ArchiveWriter& archive, const std::string& path, const Model& model) {
    Json constants = {{"pedals", model.vehicle.pedals}};
    for (const VehicleField& field : vehicleFields())
        constants[std::string(field.name)] = model.vehicle.*field.member;
    const auto termJson = [](const SparseTerm& term) -> Json {
        return {{"equation", term.equation}, {"coefficient", term.coefficient}, {"product", productText(term)}};
    };
    const StoredNetwork& network = model.network;
    return {{"vehicle", constants},
            {"terms", writeEach(model.terms, termJson)},
            {"features", writeEach(network.features, [](unsigned char index) { return signalTable()[index].name; })},
            {"widths", {network.first, network.second}},
            {"weights", archive.store<double>(path + "/weights", network.weights)}};
}

SparseTerm loadProduct(const Json& text) {
    return parseLibrary("Vf':" + text.get<std::string>()).front();
}

Model loadLabModel(const ArchiveReader& archive, Kind kind, const Json& json) {
    Model model{kind, {json.at("vehicle").at("pedals").get<bool>()}};
    for (const VehicleField& field : vehicleFields())
        model.vehicle.*field.member = json.at("vehicle").at(std::string(field.name));
    model.terms = readEach(json, "terms", [](const Json& stored) {
        SparseTerm term = loadProduct(stored.at("product"));
        term.equation = std::clamp(stored.at("equation").get<int>(), 0, 2);
        term.coefficient = stored.at("coefficient");
        return term;
    });
    const StoredNetwork& network =
        model.network = {readEach(json, "features", [](const Json& name) { return loadProduct(name).factors[0]; }),
                         json.at("widths").at(0), json.at("widths").at(1), archive.load<double>(json.at("weights"))};
    const auto fits = [](int width) { return width >= 0 && width <= Network::widest && width % Network::block == 0; };
    if (network.features.size() > signal::Count || !fits(network.first) || !fits(network.second) ||
        network.weights.size() != network.sizeWith(Network::block))
        throw InputError("its weights do not fit its network.");
    return model;
}

Json storeLabEntry(ArchiveWriter& archive, const std::string& folder, const Entry& entry) {
    const std::string path = fmt::format("{}/{}", folder, nameOf(entry.kind));
    return {{"name", entry.kind},
            {"model", entry.model ? storeLabModel(archive, path, *entry.model) : Json()},
            {"nmse", entry.score.nmse},
            {"nmse_beyond_90", entry.score.nmseBeyondRightAngle},
            {"rmse", entry.score.rmse},
            {"nmse_by_step", entry.score.nmseByStep},
            {"nmse_by_steering", entry.score.nmseBySteering},
            {"weights", entry.weights},
            {"ns_per_step", entry.nanosecondsPerStep},
            {"training_seconds", entry.trainingSeconds},
            {"notes", entry.notes},
            {"paths", archive.store<float>(path + "/paths", entry.paths)}};
}

Entry loadLabEntry(const ArchiveReader& archive, const Json& json) {
    const auto numbers = [&](const char* key) {
        return readEach(json, key, [](const Json& each) { return numberOr(each); });
    };
    const Kind kind = json.at("name");
    const Json& rmse = json.at("rmse");
    return {kind,
            json.at("model").is_null() ? std::nullopt : std::optional(loadLabModel(archive, kind, json.at("model"))),
            {numberOr(json.at("nmse")),
             numberOr(json.at("nmse_beyond_90")),
             {numberOr(rmse.at(0)), numberOr(rmse.at(1)), numberOr(rmse.at(2))},
             numbers("nmse_by_step"),
             numbers("nmse_by_steering")},
            json.at("weights"),
            numberOr(json.at("ns_per_step")),
            json.at("training_seconds"),
            json.at("notes"),
            archive.load<float>(json.at("paths"))};
}

Json storeLabResults(ArchiveWriter& archive, const std::string& path, const Results& results) {
    const auto shownJson = [](const ShownWindow& window) -> Json {
        return {{"log", window.log}, {"start", window.start}, {"widest_steering", window.widestSteering}};
    };
    return {
        {"made_from", results.madeFrom},
        {"vehicle", results.vehicle},
        {"horizon", results.horizon},
        {"data", results.scoredOn},
        {"drive", results.drive},
        {"brake", results.brake},
        {"steering", results.steering},
        {"band_width", results.bandWidth},
        {"shown", writeEach(results.shown, shownJson)},
        {"real_paths", archive.store<float>(path + "/real_paths", results.realPaths)},
        {"models", writeEach(results.entries, [&](const Entry& entry) { return storeLabEntry(archive, path, entry); })},
        {"notes", results.notes}};
}

Results loadLabResults(const ArchiveReader& archive, const Json& json) {
    const auto readShown = [](const Json& window) -> ShownWindow {
        return {window.at("log"), window.at("start"), window.at("widest_steering")};
    };
    return {json.at("made_from"),
            json.at("vehicle"),
            json.at("horizon"),
            json.at("data"),
            json.at("drive"),
            json.at("brake").get<std::optional<Role>>(),
            json.at("steering"),
            json.at("band_width"),
            readEach(json, "shown", readShown),
            archive.load<float>(json.at("real_paths")),
            readEach(json, "models", [&](const Json& entry) { return loadLabEntry(archive, entry); }),
            json.at("notes")};
}

} // namespace
} // namespace lab

Json storeModelLab(ArchiveWriter& archive, const std::string& path, const ModelLab* modelLab) {
    if (modelLab == nullptr)
        return nullptr;
    return {{"horizon", modelLab->settings.horizon},
            {"library", modelLab->settings.library},
            {"results", modelLab->results ? lab::storeLabResults(archive, path, *modelLab->results) : Json()}};
}

std::shared_ptr<const ModelLab> loadModelLab(const ArchiveReader& archive, const Json& json) {
    if (json.is_null())
        return nullptr;
    ModelLab modelLab{{json.at("horizon"), json.at("library")}};
    if (const Json& results = json.at("results"); !results.is_null())
        modelLab.results = std::make_shared<const lab::Results>(lab::loadLabResults(archive, results));
    return std::make_shared<const ModelLab>(std::move(modelLab));
}

} // namespace twintrack
