#include "engine/sheets/tyre/axle_tir.h"

#include "engine/formats/tyre/property_file.h"
#include "engine/sheets/tyre/tir.h"
#include "engine/vehicle/car_parameters.h"
#include "engine/vehicle/tyre/axle_tyre.h"

#include <fmt/format.h>

namespace twintrack {
namespace {

std::string axleTir(const Sheet& sheet, int axle) {
    const ParameterTable table = carParameters({.wheelbase = 1}, sheet.wiring);
    Constants<double> car{};
    std::vector<std::string> unknown;
    for (const int index : std::initializer_list<int>{
             slot::Mass, slot::Wheelbase, slot::Lf, slot::WheelRadius, slot::TyreStiffnessFront + axle,
             slot::FrictionFront + axle, slot::TyreShapeFront + axle, slot::TyreCurvatureFront + axle,
             slot::StiffnessLoadSensitivity, slot::FrictionLoadSensitivity, slot::LongitudinalFriction,
             slot::SlipStiffness, slot::CombinedSlipLateral, slot::CombinedSlipLongitudinal, slot::RoadFriction}) {
        const SheetParameter* parameter = sheet.find(table[index].name);
        if (parameter == nullptr)
            throw InputError("The sheet has no {}. Only the built-in simulators' tyres can be written as .tir.",
                             table[index].name);
        car[index] = parameter->value;
        if (parameter->status != Status::Given && parameter->status != Status::Identified)
            unknown.push_back(fmt::format("{} ({})", parameter->name, nameOf(parameter->status)));
    }
    std::vector<std::string> comments{fmt::format(
        "A {} tyre of {}, calibrated on drive logs. These are the effective values of the whole axle, without camber.",
        axle == frontAxle ? "front" : "rear", sheet.vehicle)};
    if (!unknown.empty())
        comments.push_back(fmt::format("The logs did not determine: {}.", fmt::join(unknown, ", ")));
    PropertyFile file(tirText(magicTyreOf(car, axle), comments));
    file.set("DIMENSION", "UNLOADED_RADIUS", car[slot::WheelRadius], "The vehicle's rolling radius");
    return file.text();
}

} // namespace

std::string frontTyreTir(const Sheet& sheet) {
    return axleTir(sheet, frontAxle);
}

std::string rearTyreTir(const Sheet& sheet) {
    return axleTir(sheet, rearAxle);
}

} // namespace twintrack
