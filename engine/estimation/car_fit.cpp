#include "engine/estimation/car_fit.h"

#include "engine/estimation/single_track_fit.h"
#include "engine/simulation/car_simulators.h"

namespace twintrack {

void CarFit::adopt(std::span<const double> values) {
    for (std::size_t index = 0; index < table.size(); ++index)
        table[index].value = values[index];
}

void fitAndChooseTerms(CarFit& fit, const WindowSet& windows, const Job& job) {
    const auto fitWithout = [&](const TermSet& off, int iterations, double enough, const Job& part) {
        if (fit.off.contains(Term::DriveMap) && fit.table[slot::DriveScale].freedom == Freedom::Assumed)
            fit.table[slot::DriveScale].freedom = Freedom::Free;
        return valuesOf(fitSingleTrack(withTermsOff(fit.table, off), windows, iterations, enough, part).table);
    };

    // The plain car first: with everything free from a poor start, small terms would stand in for large errors.
    ParameterTable plain = fit.fittedTable();
    for (Parameter& parameter : plain)
        if (parameter.term && !infoOf(*parameter.term).universal && parameter.freedom == Freedom::Free)
            parameter.freedom = Freedom::Assumed;
    fit.adopt(valuesOf(fitSingleTrack(plain, windows, 8, 1e-2, job.part(0, 0.15)).table));
    fit.adopt(fitWithout(fit.off, 32, 1e-3, job.part(0.15, 0.7)));

    fit.off = dropUnsupportedTerms(foldModelsOf(fit, singleTrackSimulator(), windows, job), fit.off, fit.forced);
    fit.adopt(fitWithout(fit.off, 16, 1e-3, job.part(0.75, 1)));
}

void refineCar(CarFit& fit, const Simulator& simulator, const WindowSet& windows, const Job& job) {
    const ParameterSpace space(fit.fittedTable());
    fit.adopt(
        space.valuesAt(refine(space, simulator, windows, singleTrackGuide(space, windows, job), {}, job).solution));
}

FoldModels foldModelsOf(const CarFit& fit, const Simulator& simulator, const WindowSet& windows, const Job& job) {
    const ParameterSpace space(fit.table);
    const std::vector<Trajectory> trajectories = simulator.run(valuesOf(fit.table), windows.episodes, job);
    return {space, windows, trajectories, singleTrackGuide(space, windows, job)(space.coordinatesOf(), trajectories)};
}

} // namespace twintrack
