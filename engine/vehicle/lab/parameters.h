#pragma once

#include "engine/vehicle/lab/model.h"
#include "engine/vehicle/parameter.h"
#include "engine/vehicle/vehicle_facts.h"
#include "engine/vehicle/wiring.h"

namespace twintrack::lab {

/// Dead times, or clock skews of either sign. Only a calibration has these: a controller cannot see ahead.
struct Delays {
    double steering = 0;
    double drive = 0;
};

/// The sizes of things in the training logs, from which the priors follow.
struct Extremes {
    double speed = 1;        ///< m/s
    double acceleration = 1; ///< forwards, m/s²
    double deceleration = 1;
    double lateralAcceleration = 1;
    double throttle = 1;
    double brake = 1;
};

/// Every constant of a Vehicle and its Delays, always in one order. Those that this physical model reads with this
/// wiring, and that the facts do not give, are free. The delays are assumed.
ParameterTable parametersOf(Kind kind, const VehicleFacts& facts, const Wiring& wiring, const Extremes& extremes = {});

/// Whether the physical model reads the table's entry `index`.
bool isRead(std::size_t index, Kind kind, const Wiring& wiring);
/// Whether that entry is a force or an inertia, which motion alone fixes only per mass.
bool isPerMass(std::size_t index);

/// From values in the table's order.
Vehicle vehicleOf(std::span<const double> values, bool pedals);
Delays delaysOf(std::span<const double> values);

struct VehicleField {
    std::string_view name; ///< as on a sheet; the member's own name is this in camel case
    double Vehicle::* member;
};

std::vector<VehicleField> vehicleFields();

} // namespace twintrack::lab
