#pragma once

#include "engine/log/role.h"

#include <vector>

namespace twintrack {

enum class Quantity : std::uint8_t {
    Ratio,
    Time,
    Length,
    Speed,
    Acceleration,
    Angle,
    AngularSpeed,
    Pressure,
    Torque,
    Force
};

struct Unit {
    std::string_view name;
    Quantity quantity;
    double inSi;                ///< what one of it is in SI
    std::string_view spellings; ///< as loggers write it: lower case, without spaces, separated by bars
};

/// Null if the spelling is not a known unit of this quantity.
const Unit* findUnit(Quantity quantity, std::string_view spelling);

/// The SI unit comes first.
std::vector<const Unit*> unitsOf(Quantity quantity);

/// Their names as a list for a message: "m/s, km/h, mph".
std::string unitChoices(Quantity quantity);

Quantity quantityOf(Role role);

constexpr bool isWheelSpeed(Role role) {
    return role >= Role::WheelSpeedFl && role <= Role::WheelSpeedRr;
}

constexpr bool isPedal(Role role) {
    return role == Role::Throttle || role == Role::Brake || role == Role::BrakePressure;
}

/// Whether the spelling is a known unit of any quantity.
bool isKnownUnit(std::string_view spelling);

} // namespace twintrack
