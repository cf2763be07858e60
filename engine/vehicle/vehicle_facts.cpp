#include "engine/vehicle/vehicle_facts.h"

#include "engine/core/json.h"
#include "engine/core/lower_case.h"

#include <algorithm>

namespace twintrack {
namespace {

struct OptionalFact {
    const char* key;
    std::optional<double> VehicleFacts::* member;
};

constexpr auto optionalFacts = std::to_array<OptionalFact>({{"mass", &VehicleFacts::mass},
                                                            {"lf", &VehicleFacts::lf},
                                                            {"yaw_inertia", &VehicleFacts::yawInertia},
                                                            {"track", &VehicleFacts::track},
                                                            {"cg_height", &VehicleFacts::cgHeight},
                                                            {"wheel_radius", &VehicleFacts::wheelRadius},
                                                            {"steering_ratio", &VehicleFacts::steeringRatio}});

void requireWithin(std::string_view key, std::optional<double> value, double lower, double upper,
                   std::string_view unit) {
    if (value && !(lower <= *value && *value <= upper))
        throw InputError(
            "{} is {:g}, but must be between {:.4g} and {:.4g}{} for this vehicle. Check the value and its unit.", key,
            *value, lower, upper, unit);
}

double numberAt(const Json& json, const char* key) {
    if (!json.at(key).is_number())
        throw InputError("{} is {}, but must be a number in SI units, without quotes.", key, json.at(key).dump());
    return json.at(key);
}

DrivenAxle drivenAxleIn(const Json& json) {
    std::string word = json.is_string() ? lowerCase(json.get<std::string>()) : "";
    std::erase(word, ' ');
    if (word != "front" && word != "rear" && word != "both")
        throw InputError(R"(driven_axle is {}, but must be "front", "rear" or "both".)", json.dump());
    return fromName<DrivenAxle>(word);
}

} // namespace

void validate(const VehicleFacts& facts) {
    const double length = facts.wheelbase;
    if (length == 0)
        throw InputError("The vehicle's wheelbase is not given. Enter it in metres.");
    requireWithin("wheelbase", length, 0.03, 15, " m");
    // From a kart's few kilograms per cubed metre of wheelbase to a loaded forklift's tonnes.
    const double volume = length * length * length;
    requireWithin("mass", facts.mass, 2 * volume, 10000 * volume, " kg");
    requireWithin("lf", facts.lf, 0.05 * length, 0.95 * length, " m");
    const double area = length * length;
    requireWithin("yaw_inertia", facts.yawInertia, 0.03 * facts.mass.value_or(2 * volume) * area,
                  1.5 * facts.mass.value_or(10000 * volume) * area, " kg*m^2");
    requireWithin("track", facts.track, 0.1 * length, 3 * length, " m");
    requireWithin("cg_height", facts.cgHeight, 0.02 * length, 1.5 * length, " m");
    requireWithin("wheel_radius", facts.wheelRadius, 0.02 * length, 0.6 * length, " m");
    requireWithin("steering_ratio", facts.steeringRatio, 0.5, 60, "");
}

VehicleFacts readVehicleFacts(const std::filesystem::path& file) {
    const Json json = readJson(file);
    try {
        auto facts = json.get<VehicleFacts>();
        validate(facts);
        return facts;
    } catch (const InputError& error) {
        throw InputError("{}: {}", file.string(), error.what());
    }
}

void to_json(Json& json, const VehicleFacts& facts) {
    json = {{"name", facts.name}, {"wheelbase", facts.wheelbase}};
    for (const OptionalFact& fact : optionalFacts)
        if (facts.*fact.member)
            json[fact.key] = *(facts.*fact.member);
    if (facts.drivenAxle)
        json["driven_axle"] = *facts.drivenAxle;
}

void from_json(const Json& json, VehicleFacts& facts) {
    if (!json.is_object())
        throw InputError(
            R"(This does not describe a vehicle. Write an object such as {{"name": "Car", "wheelbase": 2.7}}.)");
    facts = {};
    for (const auto& item : json.items()) {
        const std::string& key = item.key();
        const auto* fact = std::find_if(optionalFacts.begin(), optionalFacts.end(),
                                        [&](const OptionalFact& known) { return key == known.key; });
        if (item.value().is_null())
            continue;
        if (fact != optionalFacts.end())
            facts.*fact->member = numberAt(json, fact->key);
        else if (key == "wheelbase")
            facts.wheelbase = numberAt(json, "wheelbase");
        else if (key == "name")
            facts.name = item.value().is_string() ? item.value().get<std::string>() : item.value().dump();
        else if (key == "driven_axle")
            facts.drivenAxle = drivenAxleIn(item.value());
        else
            throw InputError(
                "\"{}\" is not a known field. Use name, wheelbase, mass, lf, yaw_inertia, track, cg_height, "
                "wheel_radius, steering_ratio and driven_axle.",
                key);
    }
}

} // namespace twintrack
