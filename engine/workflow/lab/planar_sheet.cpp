#include "engine/workflow/lab/planar_sheet.h"

#include "engine/core/english.h"
#include "engine/estimation/parameter_space.h"
#include "engine/evaluation/lab/planar_wiring.h"
#include "engine/simulation/lab/planar_simulator.h"
#include "engine/vehicle/lab/parameters.h"
#include "engine/workflow/calibration/assessment.h"

namespace twintrack::lab {

std::vector<SheetParameter> listPlanarParameters(const ParameterTable& table, Kind kind, const Wiring& wiring) {
    std::vector<SheetParameter> entries;
    for (std::size_t index = 0; index < table.size(); ++index)
        if (const Parameter& p = table[index]; isRead(index, kind, wiring) || p.freedom == Freedom::Given)
            entries.push_back(entryOf(p));
    return entries;
}

void assessPlanarParameters(Sheet& sheet, const ParameterTable& table, const Eigen::MatrixXd& spread95) {
    const ParameterSpace space(table);
    const Eigen::VectorXd halfWidths = spread95.diagonal().cwiseSqrt();
    const bool massAssumed = table[*findParameter(table, "mass")].freedom != Freedom::Given;
    for (Eigen::Index i = 0; i < space.size(); ++i) {
        const Parameter& parameter = space.parameter(i);
        const auto entry = std::ranges::find(sheet.parameters, parameter.name, &SheetParameter::name);
        const auto index = static_cast<std::size_t>(space.free()[i]);
        if (entry == sheet.parameters.end() || (massAssumed && isPerMass(index)))
            continue;
        if (parameter.logarithmic)
            assessByRatio(*entry, halfWidths[i] * parameter.spread);
        else
            assessByDifference(*entry, halfWidths[i] * parameter.spread, parameter.spread);
        const auto [low, high] = entry->interval95.value_or(std::array<double, 2>());
        entry->interval95 = {std::max(low, parameter.lower), std::min(high, parameter.upper)};
        if (halfWidths[i] > 1.5) // the prior gave that interval, and not the logs
            entry->status = Status::Weak;
        if (std::min(parameter.value - parameter.lower, parameter.upper - parameter.value) <
            1e-9 * std::abs(parameter.prior) + 1e-12)
            entry->status = Status::AtBound;
        for (Eigen::Index j = 0; j < i; ++j)
            if (const double correlation = spread95(i, j) / (halfWidths[i] * halfWidths[j]);
                std::abs(correlation) > 0.9)
                sheet.inseparable.push_back({space.parameter(j).name, parameter.name, correlation});
    }
    if (massAssumed && sheet.find("mass") != nullptr)
        sheet.notes.push_back(
            english("Motion alone fixes only force per mass. No mass was given, so it is assumed, and so "
                    "is the scale of every force and inertia."));
}

SheetCar planarVehicleOf(const Sheet& sheet, Kind kind, const CleanedLog* log) {
    if (log != nullptr)
        requireInputs(sheet.wiring, log->log);
    ParameterTable table = parametersOf(kind, {.wheelbase = 1}, sheet.wiring);
    for (const SheetParameter& entry : sheet.parameters) {
        const std::optional<int> index = findParameter(table, entry.name);
        if (!index)
            throw InputError("The sheet has a parameter \"{}\", which the {} simulator does not. Check its spelling.",
                             entry.name, sheet.simulator);
        Parameter& parameter = table[*index];
        if (parameter.logarithmic && !(entry.value > 0))
            throw InputError("The sheet's {} is {:g}, but must be above zero.", entry.name, entry.value);
        if (parameter.lower == 0 && !(entry.value >= 0))
            throw InputError("The sheet's {} is {:g}, but must be zero or more.", entry.name, entry.value);
        parameter.value = entry.value;
    }
    for (std::size_t index = 0; index < table.size(); ++index)
        if (isRead(index, kind, sheet.wiring) && sheet.find(table[index].name) == nullptr)
            throw InputError("The sheet lacks the parameter \"{}\". Export it again from its project.",
                             table[index].name);
    return {planarSimulator(kind), std::move(table)};
}

} // namespace twintrack::lab
