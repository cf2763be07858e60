#include "engine/estimation/lab/physical_fit.h"

#include "engine/estimation/lab/residual_fit.h"
#include "engine/evaluation/lab/lab_score.h"

namespace twintrack::lab {

ParameterTable fitWithTyreLimits(const ParameterTable& priors,
                                 const std::function<ParameterTable(const ParameterTable&)>& fit,
                                 const std::function<double(const ParameterTable&)>& errorOf) {
    constexpr double margin = 0.95;
    constexpr double reachedShare = 0.3; // of a prior limit: a little under the most that the logs show
    ParameterTable best = priors;
    std::vector<std::size_t> limits;
    for (std::size_t i = 0; i < best.size(); ++i)
        if (best[i].freedom == Freedom::Free && best[i].name.starts_with("side_force_limit")) {
            best[i].freedom = Freedom::Assumed;
            limits.push_back(i);
        }
    best = fit(best);
    for (const std::size_t i : limits) {
        ParameterTable start = best;
        start[i].freedom = Freedom::Free;
        start[i].value = std::max(reachedShare * start[i].value, start[i].lower);
        if (ParameterTable table = fit(start); errorOf(table) < margin * errorOf(best))
            best = std::move(table);
    }
    return best;
}

Model fitPhysical(Kind kind, const VehicleFacts& facts, const LabData& data, const Job& job) {
    const auto modelOf = [&](std::span<const double> values) {
        return Model{kind, vehicleOf(values, !data.wiring.imposesSpeed())};
    };
    const std::size_t steps = data.fitting.front().inputs.size();
    const std::vector<Window> few = spreadOut(data.fitting, 6'000 / steps);
    const ParameterTable best = fitWithTyreLimits(
        parametersOf(kind, facts, data.wiring, data.extremes),
        [&](const ParameterTable& start) {
            return fitToWindows(start, modelOf, few, data.weights, 20, {job.stopToken(), {}});
        },
        [&](const ParameterTable& table) { return std::sqrt(choosingError(modelOf(valuesOf(table)), data)); });
    return modelOf(
        valuesOf(fitToWindows(best, modelOf, spreadOut(data.fitting, 40'000 / steps), data.weights, 20, job)));
}

} // namespace twintrack::lab
