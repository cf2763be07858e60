#include "engine/workflow/handling.h"

#include "engine/core/statistics.h"

#include <cmath>

namespace twintrack {
namespace {

HandlingGeometry handlingGeometryOf(const Sheet& sheet) {
    const auto valueOf = [&](std::string_view name, double otherwise) {
        return sheet.find(name) != nullptr ? sheet.find(name)->value : otherwise;
    };
    return {valueOf("wheelbase", 0), valueOf("lf", 0), valueOf("steering_ratio", 1)};
}

/// One run through `stretch`, from the state measured at its start.
Log simulateThrough(const Sheet& sheet, CleanedLog log, Stretch stretch, const Job& job) {
    for (Channel& channel : log.log.channels) {
        const std::size_t first = std::max<std::size_t>(channel.countUpTo(stretch.start), 1) - 1;
        const std::size_t end = std::min(channel.countUpTo(stretch.end) + 1, channel.time.size());
        channel.time = std::vector(channel.time.begin() + first, channel.time.begin() + end);
        channel.values = std::vector(channel.values.begin() + first, channel.values.begin() + end);
    }
    return simulate(sheet, log, 0, job).trace;
}

std::optional<RealAndSimulated<double>> spreadOf(std::vector<double> real, std::vector<double> simulated) {
    for (std::size_t i = 0; i < real.size(); ++i)
        if (std::isnan(real[i] + simulated[i]))
            real[i] = simulated[i] = real[i] + simulated[i];
    const RealAndSimulated<double> spread{standardDeviation(real), standardDeviation(simulated)};
    return std::isnan(spread.real) ? std::nullopt : std::optional(spread);
}

} // namespace

Handling measureHandling(const Sheet& sheet, const Review& review, const Job& job) {
    const Log log = scoredPart(review.log);
    const HandlingGeometry geometry = handlingGeometryOf(sheet);
    const EvenMotion real(log, log, geometry);
    const EvenMotion simulated(log, review.simulation.trace, geometry);
    const auto runThrough = [&](HandlingEvent event) {
        constexpr double margin = 1.2; // s, for the simulator's lags to settle before, and a late stop after
        const Stretch stretch{real.time[event.first] - margin / 4, real.time[event.end - 1] + margin};
        return EvenMotion(log, simulateThrough(sheet, review.log, stretch, job), geometry);
    };

    Handling handling;
    for (const auto angle : {CorneringAngle::Understeer, CorneringAngle::Sideslip, CorneringAngle::Roll})
        if (auto cornering = measureCornering({real, simulated}, angle))
            handling.cornering.push_back(std::move(*cornering));
    handling.frequencyResponse = measureFrequencyResponse({real, simulated});
    job.throwIfCancelled();
    if (const auto step = findSteeringStep(real); step && sheet.wiring.steering) {
        handling.step = {measureStep(real, *step), measureStep(runThrough(*step), *step)};
        handling.stepTime = real.time[step->first];
    }
    if (const auto braking = findBraking(real); braking && !sheet.wiring.imposesSpeed()) {
        handling.braking = measureBraking({real, runThrough(*braking)}, *braking);
        handling.brakingTime = real.time[braking->first];
    }
    handling.rollRms = spreadOf(real.roll, simulated.roll);
    handling.pitchRms = spreadOf(real.pitch, simulated.pitch);
    return handling;
}

} // namespace twintrack
