#include "engine/log/units.h"

#include "engine/core/constants.h"
#include "engine/core/lower_case.h"

#include <algorithm>
#include <numbers>

namespace twintrack {
namespace {

constexpr double oneDegree = std::numbers::pi / 180;

constexpr auto unitTable = std::to_array<Unit>({
    {"-", Quantity::Ratio, 1, "-|1|#|ratio|fraction|none|gear|norm"},
    {"%", Quantity::Ratio, 0.01, "%|percent|pct|perc"},
    {"s", Quantity::Time, 1, "s|sec|secs|second|seconds|unixtime|unix"},
    {"ms", Quantity::Time, 1e-3, "ms|msec|millis|millisecond|milliseconds"},
    {"us", Quantity::Time, 1e-6, "us|µs|μs|usec|micros|microsecond|microseconds"},
    {"ns", Quantity::Time, 1e-9, "ns|nsec|nanos|nanosecond|nanoseconds"},
    {"min", Quantity::Time, 60, "min|minute|minutes"},
    {"h", Quantity::Time, 3600, "h|hr|hour|hours"},
    {"m", Quantity::Length, 1, "m|meter|meters|metre|metres"},
    {"mm", Quantity::Length, 1e-3, "mm|millimeter"},
    {"inch", Quantity::Length, 0.0254, "inch"},
    {"cm", Quantity::Length, 1e-2, "cm"},
    {"km", Quantity::Length, 1e3, "km"},
    {"ft", Quantity::Length, 0.3048, "ft|feet"},
    {"m/s", Quantity::Speed, 1, "m/s|mps|m/sec|ms^-1|ms-1|m*s^-1|meters/second"},
    {"km/h", Quantity::Speed, 1 / 3.6, "km/h|kph|kmh|kmph|km/hr"},
    {"mph", Quantity::Speed, 0.44704, "mph|mi/h|miles/h"},
    {"kn", Quantity::Speed, 1852.0 / 3600, "kn|kt|kts|knot|knots"},
    {"ft/s", Quantity::Speed, 0.3048, "ft/s|fps"},
    {"cm/s", Quantity::Speed, 1e-2, "cm/s"},
    {"mm/s", Quantity::Speed, 1e-3, "mm/s"},
    {"m/s^2", Quantity::Acceleration, 1, "m/s^2|m/s2|m/s²|m/s/s|mps2|m/ss|m/s**2|m/sec^2|ms^-2|ms-2|m*s^-2"},
    {"g", Quantity::Acceleration, gravity, "g|g's|gs"},
    {"mg", Quantity::Acceleration, gravity / 1000, "mg"},
    {"ft/s^2", Quantity::Acceleration, 0.3048, "ft/s^2|ft/s2|ft/s²"},
    {"rad", Quantity::Angle, 1, "rad|radian|radians"},
    {"deg", Quantity::Angle, oneDegree, "deg|°|º|degree|degrees|degs"},
    {"arcmin", Quantity::Angle, oneDegree / 60, "arcmin|min|minutes|'"},
    {"mrad", Quantity::Angle, 1e-3, "mrad"},
    {"rad/s", Quantity::AngularSpeed, 1, "rad/s|radps|rad/sec|radians/s"},
    {"deg/s", Quantity::AngularSpeed, oneDegree, "deg/s|°/s|º/s|dps|degps|deg/sec|°/sec|degrees/s|degree/s"},
    {"rpm", Quantity::AngularSpeed, std::numbers::pi / 30, "rpm|1/min|r/min|rev/min|u/min"},
    {"Pa", Quantity::Pressure, 1, "pa|pascal"},
    {"kPa", Quantity::Pressure, 1e3, "kpa"},
    {"MPa", Quantity::Pressure, 1e6, "mpa"},
    {"bar", Quantity::Pressure, 1e5, "bar"},
    {"mbar", Quantity::Pressure, 1e2, "mbar|hpa"},
    {"psi", Quantity::Pressure, 6894.757293168, "psi"},
    {"N*m", Quantity::Torque, 1, "n*m|nm|n-m|n.m|n·m|newtonmet|newtonmeter|newtonmetre"},
    {"kN*m", Quantity::Torque, 1e3, "kn*m|knm"},
    {"lbf*ft", Quantity::Torque, 1.3558179483314, "lbf*ft|lbft|lb-ft|ft-lb|ftlb|lbf.ft"},
    {"N", Quantity::Force, 1, "n|newton|newtons"},
    {"kN", Quantity::Force, 1e3, "kn|knewton|kilonewton"},
    {"daN", Quantity::Force, 10, "dan"},
    {"lbf", Quantity::Force, 4.4482216152605, "lbf|lb|lbs|pound_force"},
    {"kgf", Quantity::Force, gravity, "kgf|kg|kg_force"},
});

bool isSpelt(const Unit& unit, std::string_view spelling) {
    std::string word = lowerCase(spelling);
    std::erase(word, ' ');
    return fmt::format("|{}|", unit.spellings).contains('|' + word + '|');
}

} // namespace

const Unit* findUnit(Quantity quantity, std::string_view spelling) {
    for (const Unit& unit : unitTable)
        if (unit.quantity == quantity && isSpelt(unit, spelling))
            return &unit;
    return nullptr;
}

std::vector<const Unit*> unitsOf(Quantity quantity) {
    std::vector<const Unit*> units;
    for (const Unit& unit : unitTable)
        if (unit.quantity == quantity)
            units.push_back(&unit);
    return units;
}

std::string unitChoices(Quantity quantity) {
    std::string choices;
    for (const Unit* unit : unitsOf(quantity))
        choices.append(choices.empty() ? "" : ", ").append(unit->name);
    return choices;
}

Quantity quantityOf(Role role) {
    return std::find_if(unitTable.begin(), unitTable.end(),
                        [role](const Unit& unit) { return unit.name == infoOf(role).unit; })
        ->quantity;
}

bool isKnownUnit(std::string_view spelling) {
    return std::any_of(unitTable.begin(), unitTable.end(),
                       [spelling](const Unit& unit) { return isSpelt(unit, spelling); });
}

} // namespace twintrack
