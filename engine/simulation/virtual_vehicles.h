#pragma once

#include "engine/vehicle/parameter.h"
#include "engine/vehicle/vehicle_facts.h"
#include "engine/vehicle/wiring.h"

#include <span>

namespace twintrack {

/// An invented vehicle that is typical of its class.
struct VirtualVehicle {
    std::string_view name;
    double mass;
    double wheelbase;
    double frontShare;   ///< of the weight
    double dynamicIndex; ///< yaw inertia over m lf lr
    double track;
    double cgHeight;
    double wheelRadius;
    DrivenAxle drivenAxle;
    double stiffnessFront; ///< over the axle's static load, 1/rad
    double stiffnessRear;
    double friction;
    double rollCompliance; ///< rad per m/s²
    double rideFrequency;  ///< Hz
    double dragArea;       ///< m²
    double liftArea;       ///< of downforce, m²
    double launch;         ///< acceleration that the engine can give in first gear, m/s²
    double topSpeed;       ///< at the engine's highest speed, in top gear
    int gears;
};

std::span<const VirtualVehicle> virtualVehicles();

/// Throws InputError, listing the choices.
const VirtualVehicle& virtualVehicleNamed(std::string_view name);

/// The nearest in size, mass, layout and height, as far as the facts tell.
const VirtualVehicle& mostSimilarVehicle(const VehicleFacts& facts);

/// Pedals and road wheel angle in, and all of the body's motion out.
Wiring virtualWiring();

/// Its true parameters, in the table of carParameters().
ParameterTable parametersOf(const VirtualVehicle& vehicle);

} // namespace twintrack
