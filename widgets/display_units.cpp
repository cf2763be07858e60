#include "widgets/display_units.h"

#include "engine/core/constants.h"
#include "widgets/labels.h"

#include <map>
#include <numbers>

namespace twintrack {

QString DisplayUnit::after(const QString& title) const {
    return name.isEmpty() ? title : QString("%1 [%2]").arg(title, name);
}

DisplayUnits& DisplayUnits::instance() {
    static DisplayUnits units;
    return units;
}

void DisplayUnits::setEveryday(bool everyday) {
    if (std::exchange(everyday_, everyday) != everyday)
        Q_EMIT changed();
}

DisplayUnit DisplayUnits::of(std::string_view unit, std::optional<Role> role) const {
    constexpr double degrees = 180 / std::numbers::pi;
    static const std::map<std::string_view, DisplayUnit> everydayUnits{
        {"m/s", {"km/h", 3.6}},        {"rad", {"deg", degrees}}, {"rad/s", {"deg/s", degrees}},
        {"m/s^2", {"g", 1 / gravity}}, {"Pa", {"bar", 1e-5}},     {"rad/(m/s^2)", {"deg/g", degrees * gravity}}};
    if (everyday_ && role == Role::EngineSpeed)
        return {"rpm", 30 / std::numbers::pi};
    if (const auto found = everydayUnits.find(unit); everyday_ && found != everydayUnits.end())
        return found->second;
    return {unit == "-" ? QString() : toQString(unit).replace("^2", "²").replace('*', "·")};
}

} // namespace twintrack
