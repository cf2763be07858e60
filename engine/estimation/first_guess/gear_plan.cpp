#include "engine/estimation/first_guess/gear_plan.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"

#include <cmath>

namespace twintrack {
namespace {

constexpr double usualGearStep = 1.4;

struct Shift {
    int lowerGear; ///< from 0
    double speed;
    double pedal;
};

struct LoggedShifts {
    std::vector<Shift> up;
    std::vector<Shift> down;
};

/// The speed of the driven wheels just before a shift, where the engine shows that they were spinning; otherwise NaN.
double spinningSpeed(const Log& log, double moment, int gear, std::span<const double> gearing, double roadSpeed) {
    const Channel* engine = log.find(Role::EngineSpeed);
    if (engine == nullptr || gear < 1 || gear > std::ssize(gearing))
        return notANumber;
    const double wheels = engine->at(moment - 0.02) / gearing[gear - 1];
    return wheels > 1.4 * roadSpeed ? wheels : notANumber; // more than a converter slips at a shift
}

LoggedShifts findShifts(const WindowSet& windows, std::span<const double> gearing) {
    const int gears = static_cast<int>(gearing.size());
    LoggedShifts shifts;
    for (const Episode& episode : windows.episodes) {
        const Log& log = windows.drives[episode.log]->source().log;
        const Channel* gear = log.find(Role::Gear);
        if (gear == nullptr || episode.inputs->kinds.speedImposed)
            continue;
        int previous = episode.state.gear;
        for (std::size_t i = gear->countUpTo(episode.start), end = gear->countUpTo(episode.end()); i < end; ++i) {
            if (!(gear->values[i] > 0.5 && gear->values[i] < gears + 0.5))
                continue;
            const int now = static_cast<int>(std::lround(gear->values[i]));
            const InputSample& input =
                episode.inputs->samples[std::lround((gear->time[i] - episode.inputs->start) / inputPeriod)];
            const double speed =
                std::fmax(input.speed, spinningSpeed(log, gear->time[i], previous, gearing, input.speed));
            if (previous > 0 && previous <= gears && now != previous && speed > 0.1)
                (now > previous ? shifts.up : shifts.down)
                    .push_back({(now > previous ? previous : previous - 1) - 1, now > previous ? speed : input.speed,
                                input.throttle});
            previous = now;
        }
    }
    return shifts;
}

/// The g for which speed / (1 + g pedal) scatters least within each gear.
double pedalGain(std::span<const Shift> shifts) {
    double best = 0;
    double leastScatter = infinity;
    for (int tenths = 0; tenths <= 30; ++tenths) {
        const double gain = tenths / 10.0;
        double scatter = 0.15 * std::log1p(gain); // a gain needs evidence
        for (int gear = 0; gear < maxGears; ++gear) {
            std::vector<double> released;
            for (const Shift& shift : shifts)
                if (shift.lowerGear == gear)
                    released.push_back(std::log(shift.speed / (1 + gain * shift.pedal)));
            const double centre = median(released);
            for (const double value : released)
                scatter += std::min(std::abs(value - centre), 0.3);
        }
        if (scatter < leastScatter) {
            leastScatter = scatter;
            best = gain;
        }
    }
    return best;
}

double releasedSpeed(std::span<const Shift> shifts, int lowerGear, double gain) {
    std::vector<double> speeds;
    for (const Shift& shift : shifts)
        if (shift.lowerGear == lowerGear)
            speeds.push_back(shift.speed / (1 + gain * shift.pedal));
    return median(speeds);
}

/// Fills the NaNs of a series that grows by about `step` from one member to the next.
void fillGeometrically(std::vector<double>& series, double step) {
    for (std::size_t i = 1; i < series.size(); ++i)
        if (std::isnan(series[i]))
            series[i] = series[i - 1] * step;
    for (std::size_t i = series.size(); i-- > 1;)
        if (std::isnan(series[i - 1]))
            series[i - 1] = series[i] / step;
}

} // namespace

std::vector<int> GearPlan::gearsIn(std::span<const Snapshot> snapshots) const {
    std::vector<int> gears;
    int gear = 0;
    for (const Snapshot& now : snapshots) {
        while (gear > 0 && now.speed < down[gear - 1] * (1 + downPedalGain * now.throttle))
            --gear;
        while (gear < std::ssize(up) && now.speed > up[gear] * (1 + upPedalGain * now.throttle))
            ++gear;
        gears.push_back(gear);
    }
    return gears;
}

std::vector<double> measureGearing(std::span<const Snapshot> snapshots, std::span<const int> gears, int count) {
    std::vector<std::vector<double>> ratios(count);
    for (std::size_t i = 0; i < snapshots.size(); ++i)
        if (gears[i] >= 0 && gears[i] < count && snapshots[i].speed > 1 && snapshots[i].engineSpeed > 1)
            ratios[gears[i]].push_back(snapshots[i].engineSpeed / snapshots[i].speed);
    std::vector<double> gearing;
    gearing.reserve(count);
    // Wheel spin and a slipping converter only ever raise the ratio.
    for (const std::vector<double>& inGear : ratios)
        gearing.push_back(inGear.size() >= 3 ? quantile(inGear, 0.3) : notANumber);
    return gearing;
}

GearPlan readGearPlan(const WindowSet& windows, std::span<const Snapshot> snapshots) {
    std::vector<int> gears;
    int count = 1;
    for (const Snapshot& snapshot : snapshots) {
        gears.push_back(snapshot.gear > 0 && snapshot.gear <= maxGears ? static_cast<int>(snapshot.gear) - 1 : -1);
        count = std::max(count, gears.back() + 1);
    }
    const auto speedsIn = [&](int gear) {
        std::vector<double> speeds;
        for (std::size_t i = 0; i < snapshots.size(); ++i)
            if (gears[i] == gear)
                speeds.push_back(std::max(snapshots[i].speed, 0.2));
        return speeds;
    };

    const std::vector<double> gearing = measureGearing(snapshots, gears, count);
    const LoggedShifts shifts = findShifts(windows, gearing);
    GearPlan plan{.upPedalGain = pedalGain(shifts.up), .downPedalGain = pedalGain(shifts.down)};
    for (int gear = 0; gear + 1 < count; ++gear) {
        // A shift that was never seen lies beyond the speeds that were.
        const double up = releasedSpeed(shifts.up, gear, plan.upPedalGain);
        const double down = releasedSpeed(shifts.down, gear, plan.downPedalGain);
        const double slowestAbove = 0.95 * quantile(speedsIn(gear + 1), 0);
        plan.up.push_back(std::isnan(up) ? std::fmax(1.05 * quantile(speedsIn(gear), 1), slowestAbove) : up);
        plan.down.push_back(std::isnan(down) ? std::fmin(0.7 * plan.up.back(), slowestAbove / (1 + plan.downPedalGain))
                                             : down);
    }
    fillGeometrically(plan.up, usualGearStep);
    fillGeometrically(plan.down, usualGearStep);

    plan.gearing = gearing;
    plan.measured = !std::isnan(mean(plan.gearing));
    if (!plan.measured) {
        // Upshifts tend to come at one engine speed.
        plan.gearing[0] = 1;
        for (int gear = 1; gear < count; ++gear)
            plan.gearing[gear] =
                plan.gearing[gear - 1] /
                (gear + 1 < count ? std::clamp(plan.up[gear] / plan.up[gear - 1], 1.15, 1.8) : usualGearStep);
    }
    fillGeometrically(plan.gearing, 1 / usualGearStep);
    return plan;
}

} // namespace twintrack
