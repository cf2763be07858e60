#pragma once

#include "engine/vehicle/car_slots.h"
#include "engine/vehicle/parameter.h"

#include <span>

namespace twintrack {

/// What a declaration's numbers are multiples of, with m the mass, L the wheelbase and R the wheel radius.
enum class SizeUnit : std::uint8_t {
    One,
    Length,       ///< L
    Mass,         ///< m
    Weight,       ///< m g
    PerWeight,    ///< 1 / (m g)
    YawInertia,   ///< m L²
    WheelInertia, ///< m R²
    WheelTorque,  ///< m g R
    PerTorque,    ///< 1 / (m g R)
    Aerodynamic,  ///< m / L
};

/// What a log must have for a parameter to be fitted.
enum class Evidence : std::uint8_t { Never, Steering, Pedals, Brake, Road, Vy, YawRate, Ay, Roll, Pitch };

struct Range {
    double typical;
    double lower;
    double upper;
    double spread;
    bool logarithmic;
};

/// One parameter, or a series of `count` whose name and label hold {} for the member's number.
struct Declaration {
    slot::Slot slot;
    std::string_view name;
    std::string_view label;
    std::string_view unit;
    Section section;
    SizeUnit sizeUnit;
    Range range;
    Evidence evidence;
    std::string_view definition;
    std::optional<Term> term;
    double valueWhenOff = 0;
    int count = 1;
};

/// In slot order.
std::span<const Declaration> carDeclarations();

} // namespace twintrack
