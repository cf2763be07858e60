#include "engine/sheets/tyre/axle_tir.h"

#include "engine/estimation/tyre/magic_problem.h"
#include "engine/formats/tyre/property_file.h"
#include "engine/sheets/tyre/tir.h"
#include "engine/vehicle/car_parameters.h"
#include "engine/vehicle/tyre/axle_tyre.h"

#include <fmt/format.h>

#include <cmath>

namespace twintrack {
namespace {

/// MF 5.2 cannot soften, so its stiffness, grip, shape and curvature are fitted to the softened curve. That curve has
/// the same form at every load, so the nominal load is enough. Gives a sentence on how close it came.
std::string refitToSoftenedCurve(MagicTyre& tyre, const Constants<double>& car, int axle) {
    MagicProblem problem{&TyreForces::fy};
    for (int step = 1; step <= 200; ++step) {
        const TyreInput input{tyre.nominalLoad, 0, 12 * rigDegree * std::pow(step / 200.0, 1.5)};
        problem.points.push_back({input, simulatedTyreForces(car, axle, input)});
    }
    for (const CoefficientKey key : {CoefficientKey("PKY1"), {"PDY1"}, {"PCY1"}, {"PEY1"}})
        problem.free.push_back(key.index);
    // With PKY2 at 1, PKY1 is the stiffness over the load, and within the fit's bounds.
    Coefficients<double>& c = tyre.coefficients;
    MagicTyre start = tyre;
    start.coefficients["PKY1"] *= std::sin(2 * std::atan(1 / c["PKY2"]));
    start.coefficients["PKY2"] = 1;
    const Coefficients<double> fitted = problem.solve(start, 200, {}).coefficients;
    const double stiffnessRatio = fitted["PKY1"] / start.coefficients["PKY1"];
    c["PKY1"] *= stiffnessRatio;
    c["PDY2"] *= fitted["PDY1"] / c["PDY1"];
    for (const CoefficientKey key : {CoefficientKey("PDY1"), {"PCY1"}, {"PEY1"}})
        c[key] = fitted[key];
    return fmt::format(
        "The simulator's tyre softens, which MF 5.2 cannot. Fy is the nearest curve up to 12 deg: its RMSE "
        "is {:.2f}% of the load, and its slope at zero slip is {:.0f}% of the simulator's.",
        100 * problem.rmse(tyre) / tyre.nominalLoad, 100 * stiffnessRatio);
}

std::string axleTir(const Sheet& sheet, int axle) {
    const ParameterTable table = carParameters({.wheelbase = 1}, sheet.wiring);
    Constants<double> car{};
    std::vector<std::string> unknown;
    for (const int index : std::initializer_list<int>{
             slot::Mass, slot::Wheelbase, slot::Lf, slot::WheelRadius, slot::TyreStiffnessFront + axle,
             slot::FrictionFront + axle, slot::TyreShapeFront + axle, slot::TyreCurvatureFront + axle,
             slot::TyreSofteningFront + axle, slot::StiffnessLoadSensitivity, slot::FrictionLoadSensitivity,
             slot::LongitudinalFriction, slot::SlipStiffness, slot::CombinedSlipLateral, slot::CombinedSlipLongitudinal,
             slot::RoadFriction}) {
        const SheetParameter* parameter = sheet.find(table[index].name);
        if (parameter == nullptr)
            throw InputError("The sheet has no {}. Only the built-in cars' tyres can be written as .tir.",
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
    MagicTyre tyre = magicTyreOf(car, axle);
    if (car[slot::TyreSofteningFront + axle] != 0)
        comments.push_back(refitToSoftenedCurve(tyre, car, axle));
    PropertyFile file(tirText(tyre, comments));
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
