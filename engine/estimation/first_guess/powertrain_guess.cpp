#include "engine/estimation/first_guess/powertrain_guess.h"

#include "engine/core/constants.h"
#include "engine/core/parallel.h"
#include "engine/core/statistics.h"
#include "engine/estimation/first_guess/gear_plan.h"
#include "engine/estimation/single_track_fit.h"
#include "engine/estimation/window_loss.h"
#include "engine/simulation/car_simulators.h"
#include "engine/vehicle/car_parameters.h"

#include <cmath>

namespace twintrack {
namespace {

/// Where engine speed was not logged, the fastest that the logs show is called this.
constexpr double nominalEngineSpeed = 500; // rad/s

void setGearbox(ParameterTable& table, const GearPlan& plan, std::span<const int> gears, bool logged) {
    const int count = static_cast<int>(plan.gearing.size());
    expect(table[slot::GearCount], count);
    int commonest = 0;
    for (int gear = 0; gear < count; ++gear) {
        Parameter& ratio = table[slot::GearRatio + gear];
        expect(ratio, plan.gearing[gear] * table[slot::WheelRadius].value);
        ratio.spread = plan.measured ? 0.04 : ratio.spread;
        if (std::count(gears.begin(), gears.end(), gear) > std::count(gears.begin(), gears.end(), commonest))
            commonest = gear;
    }
    // Force fixes only the product of ratio and torque.
    if (plan.measured)
        table[slot::GearRatio + commonest].spread = 0.005;
    else
        table[slot::GearRatio + commonest].freedom = Freedom::Assumed;
    for (int gear = 0; gear + 1 < count; ++gear) {
        expect(table[slot::UpshiftSpeed + gear], plan.up[gear]);
        expect(table[slot::DownshiftSpeed + gear], plan.down[gear]);
        table[slot::UpshiftSpeed + gear].spread = table[slot::DownshiftSpeed + gear].spread = logged ? 0.06 : 0.12;
    }
    expect(table[slot::UpshiftPedalGain], plan.upPedalGain);
    expect(table[slot::DownshiftPedalGain], plan.downPedalGain);
}

/// Halfway between even spacing and even shares of the data.
void setKnots(std::span<Parameter> knots, const std::vector<double>& values, double first, double last) {
    for (std::size_t i = 0; i < knots.size(); ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(knots.size() - 1);
        const double even = std::lerp(first, last, share);
        const bool inner = i > 0 && i + 1 < knots.size() && !values.empty();
        expect(knots[i], inner ? (even + std::clamp(quantile(values, share), first, last)) / 2 : even);
    }
}

struct ForceLaw {
    double perPedal; ///< engine torque
    double drag;     ///< engine torque at the highest speed, with the pedal released
    double brake;    ///< force at full pedal
};

/// mass · acceleration = gearing · (perPedal · pedal − drag · revs) − brake · pedal − the usual road losses
ForceLaw regressForces(const ParameterTable& table, std::span<const Snapshot> snapshots, std::span<const double> revs,
                       double topRevs) {
    const double mass = table[slot::Mass].value;
    Eigen::MatrixXd features(snapshots.size(), 3);
    Eigen::VectorXd force(snapshots.size());
    for (Eigen::Index i = 0; i < force.size(); ++i) {
        const Snapshot& now = snapshots[i];
        const double gearing = revs[i] / now.speed;
        features.row(i) << gearing * now.throttle, -gearing * revs[i] / topRevs, -now.brake;
        force[i] = mass * (1.04 * now.acceleration + gravity * table[slot::RollingResistance].value) +
                   table[slot::Drag].value * now.speed * now.speed;
    }
    const Eigen::VectorXd law = robustRegression(features, force);
    const double usual =
        0.3 * mass * gravity / median({revs.begin(), revs.end()}) * median(collect(snapshots, &Snapshot::speed));
    const double perPedal = law[0] > 0.05 * usual ? law[0] : usual;
    return {perPedal, std::clamp(law[1], 0.0, perPedal), law[2]};
}

void setDriveMap(ParameterTable& table, const ForceLaw& law, double topPedal, double topRevs) {
    const double scale = law.perPedal * topPedal;
    for (int row = 0; row < pedalKnots; ++row)
        for (int column = 0; column < speedKnots; ++column) {
            const double pedal = table[slot::PedalKnot + row].value;
            const double revs = table[slot::SpeedKnot + column].value / topRevs;
            Parameter& torque = table[slot::EngineTorque + row * speedKnots + column];
            torque.upper = 8 * law.perPedal;
            torque.lower = -torque.upper / 2;
            expect(torque, law.perPedal * pedal - law.drag * revs);
            torque.valueWhenOff = torque.value;
            torque.spread = scale * (0.15 + 0.35 * std::sqrt(pedal / topPedal));
            torque.kinship = {slot::EngineTorque, {pedal / topPedal / 0.6, revs / 0.4}};
        }
}

/// These have no gradient where they are off, so they start a little on.
void primeNonlinearTerms(ParameterTable& table, double topRevs) {
    Parameter& limit = table[slot::EngineSpeedLimit];
    expect(limit, topRevs);
    limit.valueWhenOff = limit.value;
    table[slot::LimiterCut].value = 0.3;
    table[slot::ShiftSpin].value = 1;
    table[slot::ConverterSlip].value = 0.2 * table[slot::ConverterSlip].spread;
    table[slot::ConverterTorqueRatio].value = 1.2;
}

std::vector<Snapshot> drivingForwards(const WindowSet& windows, PedalDelays delays) {
    std::vector<Snapshot> snapshots = takeSnapshots(windows, delays);
    const double crawl = std::fmax(0.04 * quantile(collect(snapshots, &Snapshot::speed), 0.98), 0.1);
    std::erase_if(snapshots, [&](const Snapshot& now) { return now.speedImposed || !now.inGear || now.speed < crawl; });
    if (snapshots.size() < 5)
        throw InputError(
            "The training logs have too little driving forwards to learn the powertrain from. Add a log, remove "
            "a mask, or check the roles of vx and gear.");
    return snapshots;
}

/// The delays at which the pedals explain the acceleration best. A fit would find only the nearest of several optima.
PedalDelays searchDelays(const WindowSet& windows, const GearPlan& plan) {
    PedalDelays best;
    double leastError = 0.99 * accelerationError(plan, drivingForwards(windows, best)); // a delay needs evidence
    for (double PedalDelays::* pedal : {&PedalDelays::throttle, &PedalDelays::brake})
        for (const double delay : {-0.3, -0.2, -0.1, 0.1, 0.2, 0.3, 0.45}) {
            PedalDelays trial = best;
            trial.*pedal = delay;
            if (const double error = accelerationError(plan, drivingForwards(windows, trial)); error < leastError) {
                leastError = error;
                best = trial;
            }
        }
    return best;
}

void setBrakes(ParameterTable& table, const ForceLaw& law, std::span<const Snapshot> snapshots, const Wiring& wiring) {
    double fullBrake = 1;
    if (wiring.brake == Role::BrakePressure) {
        // A round number above the highest pressure.
        fullBrake =
            std::pow(10, std::ceil(std::log10(std::max(quantile(collect(snapshots, &Snapshot::brake), 1), 1e5))));
        expect(table[slot::BrakePressureReference], fullBrake);
    }
    if (law.brake * fullBrake > table[slot::BrakeForce].lower)
        expect(table[slot::BrakeForce], law.brake * fullBrake);
}

struct Trial {
    ParameterTable table;
    bool engineSpeedKnown = false;
    double error = 0; ///< of vx, after a short fit
};

Trial withGearPlan(ParameterTable table, GearPlan plan, std::span<const Snapshot> snapshots, const Wiring& wiring) {
    const std::vector<int> gears = plan.gearsIn(snapshots);
    const auto revsIn = [&] {
        std::vector<double> revs;
        revs.reserve(snapshots.size());
        for (std::size_t i = 0; i < snapshots.size(); ++i)
            revs.push_back(snapshots[i].speed * plan.gearing[gears[i]]);
        return revs;
    };
    if (!plan.measured) {
        const std::vector<double> seen = measureGearing(snapshots, gears, static_cast<int>(plan.gearing.size()));
        plan.measured = std::none_of(seen.begin(), seen.end(), [](double value) { return std::isnan(value); });
        const double scale = nominalEngineSpeed / quantile(revsIn(), 1);
        for (std::size_t gear = 0; gear < seen.size(); ++gear)
            plan.gearing[gear] = plan.measured ? seen[gear] : scale * plan.gearing[gear];
    }
    setGearbox(table, plan, gears, wiring.gearsAsLogged);

    const std::vector<double> revs = revsIn();
    const double topRevs = quantile(revs, 0.998);
    // The last knot lies below where a limiter would act.
    setKnots({&table[slot::SpeedKnot], speedKnots}, revs, std::min(quantile(revs, 0.01), 0.5 * topRevs),
             0.95 * topRevs);
    std::vector<double> pedals = collect(snapshots, &Snapshot::throttle);
    std::erase_if(pedals, [](double pedal) { return pedal < 0.01; });
    const double topPedal = std::fmax(quantile(pedals, 0.998), 0.05);
    if (topPedal > 0.9)
        setKnots({&table[slot::PedalKnot], pedalKnots}, pedals, 0, 1);
    else // the last knot stays at full pedal, where the prior carries the map on
        setKnots({&table[slot::PedalKnot], pedalKnots - 1}, pedals, 0, topPedal);

    const ForceLaw law = regressForces(table, snapshots, revs, topRevs);
    setDriveMap(table, law, topPedal, topRevs);
    primeNonlinearTerms(table, topRevs);
    setBrakes(table, law, snapshots, wiring);
    return {std::move(table), plan.measured};
}

/// Fits the powertrain alone, driving straight, and keeps what it finds as the start of the whole fit.
void fitSpeed(Trial& trial, WindowSet windows, const Job& job) {
    for (std::vector<float>& measured : windows.measured)
        measured.resize(measured.size() / windows.wiring.outputs.size());
    windows.wiring.outputs = {Role::Vx};
    ParameterTable straight = trial.table;
    const std::vector<double> before = valuesOf(straight);
    for (int index = 0; index < slot::Count; ++index) {
        const bool inDriveline = (index >= slot::ThrottleDelay && index <= slot::ThrottleLag) ||
                                 (index >= slot::ShiftSpin && index <= slot::BrakeForce);
        if (!(inDriveline || index == slot::Drag || index == slot::LongitudinalFriction || index == slot::BrakeDelay) ||
            !isInUse(index, windows.wiring, before))
            straight[index].freedom = Freedom::Assumed;
    }
    straight[slot::SteerGain].value = 0;
    const std::vector<double> values = fitSingleTrack(straight, windows, 1, 2e-2, Job(job.stopToken(), {}));
    trial.error = WindowLoss(windows, singleTrackSimulator().run(values, windows.episodes, job)).relativeError();
    for (int index = 0; index < slot::Count; ++index)
        if (straight[index].freedom == Freedom::Free)
            trial.table[index].value = values[index];
}

} // namespace

PowertrainGuess guessPowertrain(ParameterTable& table, const WindowSet& windows, std::optional<bool> gearbox,
                                const Job& job) {
    const bool logged = windows.wiring.gearsAsLogged;
    std::vector<GearPlan> plans;
    if (logged)
        plans = {readGearPlan(windows, drivingForwards(windows, {}))};
    const PedalDelays delays = searchDelays(windows, logged ? plans.front() : GearPlan());
    table[slot::ThrottleDelay].value = delays.throttle;
    table[slot::BrakeDelay].value = delays.brake;
    const std::vector<Snapshot> snapshots = drivingForwards(windows, delays);
    if (!logged)
        plans = searchGearPlans(snapshots, job);
    plans.insert(plans.begin(), GearPlan());

    // A regression sees a third of a second, so the choice among gearboxes is left to simulation.
    constexpr std::size_t mostWindows = 128;
    const WindowSet sample = windows.thinned(mostWindows);
    std::vector<Trial> trials(plans.size());
    parallelFor(trials.size(), [&](std::size_t i) {
        trials[i] = withGearPlan(table, plans[i], snapshots, windows.wiring);
        fitSpeed(trials[i], sample, job);
    });
    constexpr double pricePerGear = 1.04; // on the error, which more gears always lower a little
    const auto priced = [&](const Trial& trial) {
        return trial.error * std::pow(pricePerGear, trial.table[slot::GearCount].value);
    };
    // A close race gets a second round.
    const double close = 1.15 * priced(std::ranges::min(trials, {}, priced));
    const auto contends = [&](const Trial& trial) { return priced(trial) < close; };
    if (std::ranges::count_if(trials, contends) > 1)
        parallelFor(trials.size(), [&](std::size_t i) {
            if (contends(trials[i]))
                fitSpeed(trials[i], sample, job);
        });
    const Trial& single = trials.front();
    const Trial& stepped = *std::min_element(trials.begin() + 1, trials.end(),
                                             [&](const Trial& a, const Trial& b) { return priced(a) < priced(b); });
    const Trial& chosen = gearbox.value_or(logged || priced(stepped) < priced(single)) ? stepped : single;
    table = chosen.table;
    return {chosen.engineSpeedKnown, single.error / stepped.error - 1};
}

} // namespace twintrack
