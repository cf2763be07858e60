#include "engine/sheets/sheet.h"

#include "engine/core/format_version.h"
#include "engine/sheets/json_fields.h"

#include <algorithm>

namespace twintrack {
namespace {

constexpr int sheetFormat = 1;
constexpr std::array parameterGroups{"parameters", "sensors", "conditions"};

const char* groupOf(Section section) {
    return section == Section::Sensors ? "sensors" : section == Section::Conditions ? "conditions" : "parameters";
}

Json parameterJson(const SheetParameter& parameter) {
    return {{"value", parameter.value},           {"unit", parameter.unit},
            {"interval95", parameter.interval95}, {"status", parameter.status},
            {"derived", parameter.derived},       {"section", parameter.section},
            {"label", parameter.label},           {"definition", parameter.definition}};
}

SheetParameter readParameter(const std::string& name, const Json& json) {
    if (!json.is_object() || !json.contains("value") || !json["value"].is_number())
        throw InputError(R"(it needs a number without quotes, as in {{"value": 1.5, "unit": "m"}}.)");
    SheetParameter parameter{.name = name,
                             .label = json.value("label", name),
                             .unit = json.at("unit"),
                             .definition = json.value("definition", ""),
                             .section = json.value("section", Section::Body),
                             .value = json["value"],
                             .status = json.value("status", Status::Given),
                             .derived = json.value("derived", false)};
    if (const Json interval = json.value("interval95", Json()); !interval.is_null())
        parameter.interval95 = {numberOr(interval.at(0), -infinity), numberOr(interval.at(1), infinity)};
    return parameter;
}

Json wiringJson(const Wiring& wiring) {
    return {{"speed", wiring.speed},
            {"brake", wiring.brake},
            {"steering", wiring.steering},
            {"road", wiring.road},
            {"gears_as_logged", wiring.gearsAsLogged},
            {"outputs", wiring.outputs}};
}

Wiring readWiring(const Json& json) {
    Wiring wiring;
    json.at("speed").get_to(wiring.speed);
    json.at("brake").get_to(wiring.brake);
    json.at("steering").get_to(wiring.steering);
    json.at("road").get_to(wiring.road);
    json.at("gears_as_logged").get_to(wiring.gearsAsLogged);
    json.at("outputs").get_to(wiring.outputs);
    const auto require = [](std::optional<Role> role, std::initializer_list<Role> allowed, const char* key) {
        if (role && std::find(allowed.begin(), allowed.end(), *role) == allowed.end())
            throw InputError("{} cannot come from {}.", key, nameOf(*role));
    };
    require(wiring.speed, {Role::Throttle, Role::Vx, Role::DriveSpeed}, "speed");
    require(wiring.brake, {Role::Brake, Role::BrakePressure}, "brake");
    require(wiring.steering, {Role::Steer, Role::SteeringWheel}, "steering");
    return wiring;
}

Score readScore(const Json& json) {
    return {json.at("log"),
            json.at("data"),
            json.at("window"),
            json.at("channel"),
            {numberOr(json.at("rmse")), numberOr(json.at("maximum"))},
            {numberOr(json.at("hold_rmse")), numberOr(json.at("hold_maximum"))},
            json.at("samples")};
}

} // namespace

const SheetParameter* Sheet::find(std::string_view name) const {
    const auto found = std::find_if(parameters.begin(), parameters.end(),
                                    [&](const SheetParameter& parameter) { return parameter.name == name; });
    return found == parameters.end() ? nullptr : &*found;
}

void to_json(Json& json, const Score& score) {
    json = {{"log", score.log},
            {"data", score.data},
            {"window", score.window},
            {"channel", score.channel},
            {"rmse", score.model.rmse},
            {"maximum", score.model.maximum},
            {"hold_rmse", score.hold.rmse},
            {"hold_maximum", score.hold.maximum},
            {"samples", score.samples}};
}

void to_json(Json& json, const Sheet& sheet) {
    json = {{"format", sheetFormat},
            {"vehicle", sheet.vehicle},
            {"simulator", sheet.simulator},
            {"simulator_runs", sheet.simulatorRuns}};
    for (const char* group : parameterGroups)
        json[group] = Json::object();
    for (const SheetParameter& parameter : sheet.parameters)
        json[groupOf(parameter.section)][parameter.name] = parameterJson(parameter);
    json["wiring"] = wiringJson(sheet.wiring);
    json["terms"] = writeEach(sheet.terms, [](const TermVerdict& term) -> Json {
        return {{"name", term.name},
                {"label", term.label},
                {"on", term.on},
                {"forced", term.forced},
                {"worth", term.worth}};
    });
    json["inseparable"] = writeEach(sheet.inseparable, [](const InseparablePair& pair) -> Json {
        return {{"first", pair.first}, {"second", pair.second}, {"correlation", pair.correlation}};
    });
    json["scores"] = sheet.scores;
    json["notes"] = sheet.notes;
    json["logs"] = writeEach(sheet.logs, [](const LogRecord& log) -> Json {
        return {{"name", log.name},
                {"hash", log.hash},
                {"use", log.use},
                {"masks", log.masks},
                {"validation_stretches", writeEach(log.validationStretches, stretchJson)}};
    });
    json["settings"] = sheet.settings;
    json["version"] = sheet.version;
}

void from_json(const Json& json, Sheet& sheet) {
    if (!json.is_object() || !json.contains("parameters") || !json.contains("format"))
        throw InputError("this is not a parameter sheet. Make one with: twintrack export PROJECT --format json");
    requireKnownFormatIn(json, sheetFormat);
    sheet = {};
    const auto field = [&](const char* key, auto& value) { readingAt(key, [&] { json.at(key).get_to(value); }); };
    field("vehicle", sheet.vehicle);
    field("simulator", sheet.simulator);
    field("simulator_runs", sheet.simulatorRuns);
    field("notes", sheet.notes);
    field("settings", sheet.settings);
    field("version", sheet.version);
    for (const char* group : parameterGroups) {
        for (const auto& item : json.at(group).items()) {
            if (sheet.find(item.key()) != nullptr)
                throw InputError("{} is listed twice. Remove one.", item.key());
            sheet.parameters.push_back(readingAt(item.key(), [&] { return readParameter(item.key(), item.value()); }));
        }
    }
    sheet.wiring = readingAt("wiring", [&] { return readWiring(json.at("wiring")); });
    sheet.terms = readEach(json, "terms", [](const Json& term) -> TermVerdict {
        return {term.at("name"), term.at("label"), term.at("on"), term.at("forced"), numberOr(term.at("worth"))};
    });
    sheet.inseparable = readEach(json, "inseparable", [](const Json& pair) -> InseparablePair {
        return {pair.at("first"), pair.at("second"), numberOr(pair.at("correlation"))};
    });
    sheet.scores = readEach(json, "scores", readScore);
    sheet.logs = readEach(json, "logs", [](const Json& log) -> LogRecord {
        return {log.at("name"), log.at("hash"), log.at("use"), log.at("masks"),
                readEach(log, "validation_stretches", readStretch)};
    });
}

Sheet readSheet(const std::filesystem::path& file) {
    const Json json = readJson(file);
    return readingAt(file.string(), [&] { return json.get<Sheet>(); });
}

} // namespace twintrack
