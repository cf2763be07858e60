#include "engine/estimation/car_fit.h"

#include "engine/estimation/shift_search.h"
#include "engine/simulation/car_simulators.h"

namespace twintrack {

namespace {

/// The windows, and then the hardest cornering among them again with less grip at the rear. A car on the edge of a spin
/// can fit its training logs a little better, but spins on the next lap; these replays make the fit keep a margin.
WindowSet withMarginReplays(const WindowSet& windows) {
    constexpr double sliding = 0.12; // rad of sideslip; there the real car had little margin left, so half is asked
    std::vector<std::tuple<double, std::size_t, bool>> hardest;
    for (std::size_t window = 0; window < windows.size() && windows.wiring.fits(Role::YawRate); ++window) {
        const Episode& episode = windows.episodes[window];
        const std::span<const float> yawRates = windows.measuredIn(window, Role::YawRate);
        const std::span<const float> sideways = windows.measuredIn(window, Role::Vy);
        const auto first = static_cast<std::size_t>((episode.start - episode.inputs->start) / inputPeriod);
        double peak = 0;
        bool slid = false;
        for (std::size_t k = 0; k < yawRates.size(); ++k) {
            const double speed =
                std::abs(episode.inputs->samples[first + k * std::lround(residualPeriod / inputPeriod)].speed);
            const double lateral = std::abs(yawRates[k]) * speed;
            peak = std::fmax(peak, lateral);
            slid = slid ||
                   (!sideways.empty() && lateral > 3 && -sideways[k] * std::copysign(1, yawRates[k]) > sliding * speed);
        }
        hardest.emplace_back(peak, window, slid);
    }
    std::sort(hardest.rbegin(), hardest.rend());
    hardest.resize(std::min<std::size_t>(hardest.size() / 3, 16));
    WindowSet extended = windows;
    for (const auto& [peak, window, slid] : hardest) {
        extended.episodes.emplace_back(windows.episodes[window]).rearGrip = slid ? 0.96 : 0.92;
        extended.measured.push_back(windows.measured[window]);
    }
    return extended;
}

} // namespace

void CarFit::adopt(std::span<const double> values) {
    for (std::size_t index = 0; index < table.size(); ++index)
        table[index].value = values[index];
}

void fitAndChooseTerms(CarFit& fit, const WindowSet& windows, const Job& job) {
    const WindowSet extended = withMarginReplays(windows);
    const auto fitWithout = [&](const TermSet& off, int rounds, double enough, const Job& part) {
        if (fit.off.contains(Term::DriveMap) && fit.table[slot::DriveScale].freedom == Freedom::Assumed)
            fit.table[slot::DriveScale].freedom = Freedom::Free;
        return fitSingleTrack(withTermsOff(fit.table, off), extended, rounds, enough, part, &fit.curvature);
    };

    // The plain car first: with everything free from a poor start, small terms would stand in for large errors.
    ParameterTable plain = fit.fittedTable();
    for (Parameter& parameter : plain)
        if (parameter.term && !infoOf(*parameter.term).universal && parameter.freedom == Freedom::Free)
            parameter.freedom = Freedom::Assumed;
    fit.adopt(fitSingleTrack(plain, windows, 2, 4e-2, job.part(0, 0.15)));
    searchShiftSpeeds(fit.table, windows, job);
    fit.adopt(fitWithout(fit.off, 8, 4e-3, job.part(0.15, 0.6)));
    if (searchShiftSpeeds(fit.table, windows, job)) {
        fit.curvature = {};
        fit.adopt(fitWithout(fit.off, 5, 4e-3, job.part(0.6, 0.7)));
    }

    const FoldModels models = foldModelsOf(fit, singleTrackSimulator(), windows, job);
    fit.off = dropUnsupportedTerms(models, fit.off, fit.forced);
    fit.adopt(models.space().valuesAt(models.space().coordinatesOf() + models.refit(pinsFor(models.space(), fit.off))));
    // Without a lever arm, the centre of gravity is by definition where vy was measured.
    if (fit.off.contains(Term::LeverArm) && fit.table[slot::Lf].freedom == Freedom::Free)
        fit.table = withTermsOff(fit.table, {Term::LeverArm});
    fit.adopt(fitWithout(fit.off, 6, 4e-3, job.part(0.75, 1)));
}

void refitSingleTrack(CarFit& fit, const WindowSet& windows, const Job& job) {
    fit.adopt(fitSingleTrack(fit.fittedTable(), withMarginReplays(windows), 6, 4e-3, job, &fit.curvature));
}

void refineCar(CarFit& fit, const Simulator& simulator, const WindowSet& windows, const Job& job) {
    const WindowSet extended = withMarginReplays(windows);
    const ParameterSpace space(fit.fittedTable());
    fit.adopt(
        space.valuesAt(refine(space, simulator, extended, singleTrackGuide(space, extended, job), {}, job).solution));
}

FoldModels foldModelsOf(const CarFit& fit, const Simulator& simulator, const WindowSet& windows, const Job& job) {
    const ParameterSpace space(fit.table);
    const std::vector<Trajectory> trajectories = simulator.run(valuesOf(fit.table), windows.episodes, job);
    const Eigen::VectorXd x = space.coordinatesOf();
    return {space, windows, trajectories, lineariseSingleTrack(space, {&x, 1}, windows, trajectories, job).jacobians};
}

} // namespace twintrack
