#include "engine/estimation/shift_search.h"

#include "engine/estimation/window_loss.h"
#include "engine/simulation/car_simulators.h"

namespace twintrack {

bool searchShiftSpeeds(ParameterTable& table, const WindowSet& windows, const Job& job) {
    constexpr double chance = 1; // of the log-likelihood
    const auto simulate = [&](const std::vector<double>& values) {
        return singleTrackSimulator().run(values, windows.episodes, job);
    };
    const std::vector<double> before = valuesOf(table);
    const std::vector<Trajectory> motion = simulate(before);
    const WindowLoss loss(windows, motion);
    double least = loss.cost(motion);
    for (int index = slot::PedalKnot - 1; index >= slot::UpshiftSpeed; --index) {
        if (table[index].freedom != Freedom::Free)
            continue;
        std::vector<double> values = valuesOf(table);
        const double present = values[index];
        for (const double factor : {0.95, 1.05, 0.9, 1.1, 0.84, 1.18, 0.75}) {
            values[index] = std::clamp(present * factor, table[index].lower, table[index].upper);
            if (const double cost = loss.cost(simulate(values)); cost < least - chance) {
                least = cost;
                expect(table[index], values[index]);
            }
        }
    }
    return valuesOf(table) != before;
}

} // namespace twintrack
