#include "engine/sheets/settings.h"

#include "engine/core/json.h"

namespace twintrack {

void to_json(Json& json, const CalibrationSettings& settings) {
    Json edits = Json::object();
    for (const auto& [name, edit] : settings.parameterEdits)
        edits[name] = {{"value", edit.value},
                       {"lower", edit.lower},
                       {"upper", edit.upper},
                       {"spread", edit.spread},
                       {"fixed", edit.fixed}};
    json = {{"method", settings.method},
            {"simulator", settings.simulator},
            {"baseline_vehicle", settings.baselineVehicle},
            {"seed", settings.seed},
            {"forced_terms", settings.forcedTerms},
            {"parameter_edits", edits}};
}

void from_json(const Json& json, CalibrationSettings& settings) {
    settings = {};
    json.at("method").get_to(settings.method);
    json.at("simulator").get_to(settings.simulator);
    json.at("baseline_vehicle").get_to(settings.baselineVehicle);
    json.at("seed").get_to(settings.seed);
    json.at("forced_terms").get_to(settings.forcedTerms);
    for (const auto& item : json.at("parameter_edits").items()) {
        ParameterEdit& edit = settings.parameterEdits[item.key()];
        item.value().at("value").get_to(edit.value);
        item.value().at("lower").get_to(edit.lower);
        item.value().at("upper").get_to(edit.upper);
        item.value().at("spread").get_to(edit.spread);
        item.value().at("fixed").get_to(edit.fixed);
    }
}

} // namespace twintrack
