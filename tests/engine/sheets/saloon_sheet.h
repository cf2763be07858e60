#pragma once

#include "engine/sheets/sheet.h"
#include "engine/simulation/steady_cornering.h"
#include "tests/engine/simulation/test_car.h"

namespace twintrack::test {

/// The saloon of 1500 kg, with 1.3 of its 2.8 m ahead of the centre of gravity, under a name that tries to be code.
inline Sheet saloonSheet(const std::map<std::string, double>& changes = {}) {
    Sheet sheet{.vehicle = "$x=1+1 <a> & \"ü\" -->\nevil: 1\x01",
                .simulator = "full",
                .wiring = everyChannel,
                .logs = {{"a.csv", "ab12"}},
                .version = "0.1.0"};
    ParameterTable table = saloonTable();
    for (const auto& [name, value] : changes)
        table[findParameter(table, name).value()].value = value;
    const auto figures = measureHandlingFigures(fullVehicleSimulator(), valuesOf(table));
    for (int index = 0; index < handlingFigureCount; ++index)
        table.emplace_back(handlingFigureTable()[index]).value = figures.at(index);
    for (const Parameter& each : table)
        sheet.parameters.push_back({each.name,
                                    each.label,
                                    each.unit,
                                    each.definition,
                                    each.section,
                                    each.value,
                                    {{each.value - 1, each.value + 1}},
                                    Status::Identified,
                                    each.section == Section::Handling});
    return sheet;
}

} // namespace twintrack::test
