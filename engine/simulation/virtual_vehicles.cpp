#include "engine/simulation/virtual_vehicles.h"

#include "engine/core/constants.h"
#include "engine/vehicle/car_parameters.h"

#include <cmath>

namespace twintrack {
namespace {

using enum DrivenAxle;

// clang-format off
constexpr VirtualVehicle fleet[] = {
    // name         mass   wheelb front index track height radius driven stiffness  grip  roll    ride drag  lift launch top gears
    {"scale car",   3.5,   0.32,  0.50, 1.00, 0.24, 0.06,  0.05,  Both,  8.0,  13.0, 0.80, 0.0100, 3.0, 0.03, 0,   5.0,   12, 1},
    {"race car",    800,   2.85,  0.43, 0.70, 1.60, 0.30,  0.32,  Rear,  22.0, 28.0, 1.50, 0.0012, 3.2, 1.10, 2.5, 10.0,  80, 6},
    {"city car",    1050,  2.35,  0.61, 1.00, 1.42, 0.53,  0.28,  Front, 9.5,  14.0, 0.95, 0.0085, 1.4, 0.68, 0,   4.2,   45, 5},
    {"sports car",  1350,  2.50,  0.47, 0.88, 1.56, 0.44,  0.33,  Rear,  16.0, 21.0, 1.15, 0.0036, 1.9, 0.62, 0.2, 7.5,   78, 6},
    {"saloon",      1600,  2.82,  0.57, 0.95, 1.58, 0.53,  0.32,  Front, 12.0, 16.5, 1.02, 0.0060, 1.4, 0.66, 0,   4.8,   60, 6},
    {"SUV",         2250,  2.92,  0.52, 0.98, 1.66, 0.68,  0.38,  Both,  10.0, 13.5, 0.95, 0.0075, 1.3, 1.05, 0,   5.0,   55, 6},
    {"van",         2800,  3.65,  0.52, 0.92, 1.72, 0.85,  0.35,  Rear,  8.0,  11.0, 0.88, 0.0090, 1.5, 1.75, 0,   3.5,   44, 5},
    {"truck",       11000, 4.50,  0.40, 0.90, 1.98, 1.20,  0.48,  Rear,  5.5,  7.5, 0.75, 0.0110, 1.6, 5.20, 0,   2.2,   30, 6},
};
// clang-format on

void setPowertrain(ParameterTable& table, const VirtualVehicle& vehicle) {
    constexpr double topEngineSpeed = 600; // rad/s
    const double step = vehicle.gears > 1 ? std::pow(4.2, 1.0 / (vehicle.gears - 1)) : 1;
    expect(table[slot::GearCount], vehicle.gears);
    for (int gear = 0; gear < vehicle.gears; ++gear) {
        const double fastest = vehicle.topSpeed / std::pow(step, vehicle.gears - 1 - gear);
        expect(table[slot::GearRatio + gear], topEngineSpeed * vehicle.wheelRadius / fastest);
        if (gear + 1 < vehicle.gears) {
            expect(table[slot::UpshiftSpeed + gear], 0.45 * fastest);
            expect(table[slot::DownshiftSpeed + gear], 0.3 * fastest);
        }
    }
    expect(table[slot::UpshiftPedalGain], 1);
    expect(table[slot::DownshiftPedalGain], 0.6);

    const double peak = vehicle.launch * vehicle.mass * vehicle.wheelRadius / table[slot::GearRatio].value;
    constexpr std::array<double, speedKnots> fullLoad{0.65, 0.85, 0.98, 1, 0.93, 0.75};
    for (int column = 0; column < speedKnots; ++column) {
        const double share = column / (speedKnots - 1.0);
        expect(table[slot::SpeedKnot + column], share * topEngineSpeed);
        for (int row = 0; row < pedalKnots; ++row)
            expect(table[slot::EngineTorque + row * speedKnots + column],
                   peak * std::lerp(-0.15 * share, fullLoad[column], table[slot::PedalKnot + row].value));
    }
}

} // namespace

std::span<const VirtualVehicle> virtualVehicles() {
    return fleet;
}

const VirtualVehicle& virtualVehicleNamed(std::string_view name) {
    std::string choices;
    for (const VirtualVehicle& vehicle : fleet) {
        if (vehicle.name == name)
            return vehicle;
        choices.append(choices.empty() ? "" : ", ").append(vehicle.name);
    }
    throw InputError("\"{}\" is not a baseline vehicle. Choose one of: {}.", name, choices);
}

const VirtualVehicle& mostSimilarVehicle(const VehicleFacts& facts) {
    const auto distance = [&](const VirtualVehicle& vehicle) {
        const auto apart = [](std::optional<double> given, double own, double usualDifference) {
            return given && *given > 0 ? std::pow(std::log(*given / own) / usualDifference, 2) : 0;
        };
        return apart(facts.wheelbase, vehicle.wheelbase, 0.12) + apart(facts.mass, vehicle.mass, 0.25) +
               apart(facts.cgHeight, vehicle.cgHeight, 0.2) + apart(facts.wheelRadius, vehicle.wheelRadius, 0.15) +
               apart(facts.lf, (1 - vehicle.frontShare) * vehicle.wheelbase, 0.3) +
               (facts.drivenAxle && facts.drivenAxle != vehicle.drivenAxle ? 2 : 0) +
               (vehicle.liftArea > 1 && !facts.mass ? 3 : 0); // a race car is the rare case
    };
    return *std::min_element(std::begin(fleet), std::end(fleet), [&](const VirtualVehicle& a, const VirtualVehicle& b) {
        return distance(a) < distance(b);
    });
}

Wiring virtualWiring() {
    return {.brake = Role::Brake,
            .steering = Role::Steer,
            .gearsAsLogged = true,
            .outputs = {Role::Vx, Role::Vy, Role::YawRate, Role::Roll, Role::Pitch}};
}

ParameterTable parametersOf(const VirtualVehicle& vehicle) {
    const double lf = (1 - vehicle.frontShare) * vehicle.wheelbase;
    ParameterTable table = carParameters({.wheelbase = vehicle.wheelbase,
                                          .mass = vehicle.mass,
                                          .track = vehicle.track,
                                          .wheelRadius = vehicle.wheelRadius,
                                          .drivenAxle = vehicle.drivenAxle},
                                         virtualWiring());
    const auto set = [&](int index, double value) { expect(table[index], value); };
    const double weight = vehicle.mass * gravity;
    constexpr double halfAirDensity = 0.6; // kg/m³
    set(slot::Lf, lf);
    set(slot::YawInertia, vehicle.dynamicIndex * vehicle.mass * lf * (vehicle.wheelbase - lf));
    set(slot::CgHeight, vehicle.cgHeight);
    set(slot::TyreStiffnessFront, vehicle.stiffnessFront * vehicle.frontShare * weight);
    set(slot::TyreStiffnessRear, vehicle.stiffnessRear * (1 - vehicle.frontShare) * weight);
    set(slot::FrictionFront, vehicle.friction);
    set(slot::FrictionRear, 1.08 * vehicle.friction);
    set(slot::Drag, halfAirDensity * vehicle.dragArea);
    set(slot::DownforceFront, halfAirDensity * vehicle.liftArea * 0.4);
    set(slot::DownforceRear, halfAirDensity * vehicle.liftArea * 0.6);
    set(slot::RollCompliance, vehicle.rollCompliance);
    set(slot::PitchCompliance, 0.45 * vehicle.rollCompliance);
    set(slot::HeaveFrequency, vehicle.rideFrequency);
    set(slot::PitchFrequency, 1.1 * vehicle.rideFrequency);
    set(slot::RollFrequency, 1.3 * vehicle.rideFrequency);
    set(slot::BrakeForce, 1.3 * vehicle.friction * weight);
    set(slot::BrakeShareFront, std::min(vehicle.frontShare + 0.2, 0.8));
    setPowertrain(table, vehicle);
    return table;
}

} // namespace twintrack
