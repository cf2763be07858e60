#include "engine/workflow/sheet_car.h"

#include "engine/simulation/car_simulators.h"
#include "engine/simulation/lab/planar_simulator.h"
#include "engine/vehicle/car_parameters.h"
#include "engine/workflow/lab/planar_sheet.h"

#include <cmath>

namespace twintrack {
namespace {

void requireSimulable(const ParameterTable& table) {
    const auto require = [&](int index, bool holds, std::string_view rule) {
        if (!holds)
            throw InputError("The sheet's {} is {:g}, but must be {}.", table[index].name, table[index].value, rule);
    };
    const auto value = [&](int index) { return table[index].value; };
    for (int index = 0; index < std::ssize(table); ++index) {
        require(index, std::isfinite(value(index)), say("a number"));
        require(index, !table[index].logarithmic || value(index) > 0, say("above zero"));
        require(index, table[index].lower != 0 || value(index) >= 0, say("zero or more"));
    }
    require(slot::Lf, value(slot::Lf) < value(slot::Wheelbase), say("less than the wheelbase"));
    require(slot::Payload, value(slot::Payload) > -value(slot::Mass), say("more than minus the mass"));
    const double gears = value(slot::GearCount);
    require(slot::GearCount, gears >= 1 && gears <= maxGears && gears == std::round(gears),
            say("a whole number from 1 to {}", maxGears));
    for (const int index : {slot::SteerDelay, slot::ThrottleDelay, slot::BrakeDelay})
        require(index, std::abs(value(index)) < 60, say("under a minute"));
    for (int index = slot::PedalKnot + 1; index < slot::EngineTorque; ++index)
        require(index, index == slot::SpeedKnot || value(index) >= value(index - 1),
                say("no less than the one before it"));
}

} // namespace

SheetCar carOf(const Sheet& sheet, const CleanedLog* log) {
    if (const std::optional<lab::Kind> kind = lab::planarKindNamed(sheet.simulator))
        return lab::planarVehicleOf(sheet, *kind, log);
    SheetCar car{carSimulator(sheet.simulator), carParameters({.wheelbase = 1}, sheet.wiring)};
    ParameterTable& table = car.table;
    for (const LogRecord& record : sheet.logs)
        if (log != nullptr && table.size() == slot::Count && record.use == DataUse::Training && !record.hash.empty() &&
            record.hash == log->hash)
            addConditionsOfLog(table, record.name, Freedom::Assumed);
    for (const SheetParameter& entry : sheet.parameters)
        if (const std::optional<int> index = findParameter(table, entry.name))
            table[*index].value = entry.value;
        else if (!entry.derived && entry.section != Section::Conditions)
            throw InputError("The sheet has a parameter \"{}\", which the {} simulator does not. Check its spelling.",
                             entry.name, sheet.simulator);

    requireSimulable(table);
    const std::vector<double> values = valuesOf(table);
    for (int index = 0; index < slot::Count; ++index)
        if (isInUse(index, sheet.wiring, values) && sheet.find(table[index].name) == nullptr)
            throw InputError("The sheet lacks the parameter \"{}\". Export it again from its project.",
                             table[index].name);
    return car;
}

} // namespace twintrack
