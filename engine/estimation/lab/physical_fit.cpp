#include "engine/estimation/lab/physical_fit.h"

#include "engine/estimation/lab/residual_fit.h"

namespace twintrack::lab {

ParameterTable fitWithTyreLimits(const ParameterTable& priors,
                                 const std::function<ParameterTable(const ParameterTable&)>& fit,
                                 const std::function<double(const ParameterTable&)>& errorOf) {
    constexpr double margin = 0.98;
    ParameterTable best = priors;
    std::vector<std::size_t> limits;
    for (std::size_t i = 0; i < best.size(); ++i)
        if (best[i].freedom == Freedom::Free && best[i].name.starts_with("side_force_limit")) {
            best[i].freedom = Freedom::Assumed;
            limits.push_back(i);
        }
    best = fit(best);
    // A prior limit is nearly three times the most that the logs show, so it is reached at these shares.
    const auto tryFreeing = [&](ParameterTable start, std::span<const std::size_t> freed, double share) {
        for (const std::size_t i : freed) {
            start[i].freedom = Freedom::Free;
            start[i].value = std::max(share * priors[i].value, priors[i].lower);
        }
        if (ParameterTable table = fit(start); errorOf(table) < margin * errorOf(best))
            best = std::move(table);
    };
    for (const std::size_t& i : limits)
        tryFreeing(best, {&i, 1}, 0.3);
    if (!limits.empty()) // afresh, since driving at the limit may have bent everything in the first fit
        tryFreeing(priors, limits, 0.2);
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
        [&](const ParameterTable& table) { // the choosing windows alone may miss the few moments at the limit
            const Model model = modelOf(valuesOf(table));
            return std::hypot(velocityErrors(model, few, data.weights).norm(),
                              velocityErrors(model, data.choosing, data.weights).norm());
        });
    return modelOf(
        valuesOf(fitToWindows(best, modelOf, spreadOut(data.fitting, 40'000 / steps), data.weights, 20, job)));
}

} // namespace twintrack::lab
