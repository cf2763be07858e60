#include "engine/sheets/exports/target_car.h"
#include "engine/sheets/exports/writers.h"
#include "engine/sheets/exports/writing.h"

#include <fmt/chrono.h>
#include <pugixml.hpp>

namespace twintrack {
namespace {

/// A value that starts with $ would refer to a parameter, or be an expression.
std::string scenarioText(std::string_view text) {
    const std::string line = oneLine(text);
    return line.starts_with('$') ? "_" + line : line;
}

void addNumbers(pugi::xml_node parent, const char* element,
                std::initializer_list<std::pair<const char*, double>> numbers) {
    pugi::xml_node node = parent.append_child(element);
    for (const auto& [name, value] : numbers)
        node.append_attribute(name) = fmt::format("{:.7g}", value).c_str();
}

void addProperty(pugi::xml_node properties, std::string_view name, std::string_view value) {
    pugi::xml_node property = properties.append_child("Property");
    property.append_attribute("name") = scenarioText(name).c_str();
    property.append_attribute("value") = scenarioText(value).c_str();
}

/// The origin is on the ground under the middle of the rear axle.
void addShapeAndPerformance(pugi::xml_node vehicle, const TargetCar& car) {
    const double wheelbase = car[slot::Wheelbase];
    const double height = 0.53 * wheelbase;
    const pugi::xml_node box = vehicle.append_child("BoundingBox");
    addNumbers(box, "Center", {{"x", wheelbase / 2}, {"y", 0}, {"z", height / 2}});
    addNumbers(box, "Dimensions",
               {{"width", 1.17 * car[slot::Track]}, {"length", 1.68 * wheelbase}, {"height", height}});

    const Performance performance = car.performance();
    addNumbers(vehicle, "Performance",
               {{"maxSpeed", performance.topSpeed},
                {"maxAcceleration", performance.acceleration},
                {"maxDeceleration", performance.deceleration}});

    const pugi::xml_node axles = vehicle.append_child("Axles");
    for (const bool front : {true, false})
        addNumbers(axles, front ? "FrontAxle" : "RearAxle",
                   {{"maxSteering", front ? 0.6 : 0},
                    {"wheelDiameter", 2 * car[slot::WheelRadius]},
                    {"trackWidth", car[slot::Track]},
                    {"positionX", front ? wheelbase : 0},
                    {"positionZ", car[slot::WheelRadius]}});
}

} // namespace

std::string sheetOpenScenario(const Sheet& sheet) {
    const TargetCar car(sheet);
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("OpenSCENARIO");
    pugi::xml_node header = root.append_child("FileHeader");
    header.append_attribute("revMajor") = 1;
    header.append_attribute("revMinor") = 3;
    header.append_attribute("date") = fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(std::time(nullptr))).c_str();
    header.append_attribute("description") = scenarioText(originOf(sheet)).c_str();
    header.append_attribute("author") = "TwinTrack";

    pugi::xml_node catalog = root.append_child("Catalog");
    catalog.append_attribute("name") = "VehicleCatalog";
    pugi::xml_node vehicle = catalog.append_child("Vehicle");
    vehicle.append_attribute("name") = scenarioText(sheet.vehicle.empty() ? "vehicle" : sheet.vehicle).c_str();
    vehicle.append_attribute("vehicleCategory") = car[slot::Mass] > 3500 ? "truck" : "car";
    vehicle.append_attribute("mass") = fmt::format("{}", car[slot::Mass]).c_str();
    addShapeAndPerformance(vehicle, car);

    const pugi::xml_node properties = vehicle.append_child("Properties");
    addProperty(properties, "twintrack.cannot_express",
                "Tyres, inertia, suspension and powertrain have no fields. They follow as properties, in SI units.");
    addProperty(
        properties, "twintrack.placeholders",
        "BoundingBox and maxSteering are those of a typical car of this size. Logs do not show them: enter your own.");
    addProperty(properties, "twintrack.performance",
                car.hasPedals() ? "Simulated at full pedal, and no faster than the sheet's drive map reaches."
                                : "A placeholder, typical of this size: the logs had no pedals.");
    for (const SheetParameter& parameter : sheet.parameters)
        if (parameter.section != Section::Sensors && parameter.section != Section::DriveMap) {
            addProperty(properties, parameter.name, fmt::format("{}", parameter.value));
            addProperty(properties, parameter.name + ".status", certaintyOf(parameter));
        }
    return xmlText(document);
}

} // namespace twintrack
