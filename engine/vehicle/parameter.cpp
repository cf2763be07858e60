#include "engine/vehicle/parameter.h"

#include <algorithm>

namespace twintrack {

std::vector<double> valuesOf(const ParameterTable& table) {
    std::vector<double> values;
    values.reserve(table.size());
    for (const Parameter& parameter : table)
        values.push_back(parameter.value);
    return values;
}

std::optional<int> findParameter(const ParameterTable& table, std::string_view name) {
    for (int index = 0; index < std::ssize(table); ++index)
        if (table[index].name == name)
            return index;
    return std::nullopt;
}

void expect(Parameter& parameter, double value) {
    parameter.value = parameter.prior = std::clamp(value, parameter.lower, parameter.upper);
}

void applyEdit(Parameter& parameter, const ParameterEdit& edit) {
    // A value beyond the default bounds moves them.
    parameter.lower = edit.lower.value_or(std::min(parameter.lower, edit.value.value_or(parameter.lower)));
    parameter.upper = edit.upper.value_or(std::max(parameter.upper, edit.value.value_or(parameter.upper)));
    parameter.spread = edit.spread.value_or(parameter.spread);
    if (!(parameter.lower <= edit.value.value_or(parameter.upper) &&
          edit.value.value_or(parameter.lower) <= parameter.upper))
        throw InputError(
            "{}: its value must lie between its lower bound, {:g}, and its upper bound, {:g}. Change them in the "
            "parameter table.",
            parameter.name, parameter.lower, parameter.upper);
    if (!(parameter.spread > 0) || (parameter.logarithmic && !(parameter.lower > 0)))
        throw InputError("{}: its {} must be above zero. Change it in the parameter table.", parameter.name,
                         parameter.spread > 0 ? say("value and lower bound") : say("spread"));
    parameter.value = std::clamp(edit.value.value_or(parameter.value), parameter.lower, parameter.upper);
    parameter.prior = std::clamp(edit.value.value_or(parameter.prior), parameter.lower, parameter.upper);
    if (edit.fixed)
        parameter.freedom = *edit.fixed ? Freedom::Given : Freedom::Free;
}

} // namespace twintrack
