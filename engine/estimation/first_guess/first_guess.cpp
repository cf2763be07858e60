#include "engine/estimation/first_guess/first_guess.h"

#include "engine/core/constants.h"
#include "engine/core/english.h"
#include "engine/core/statistics.h"
#include "engine/estimation/first_guess/powertrain_guess.h"
#include "engine/vehicle/car_parameters.h"

#include <cmath>

namespace twintrack {
namespace {

struct MassEstimate {
    double mass;
    double spread; ///< of its logarithm
};

/// Torque / radius = (mass + the wheels' inertia) · acceleration + road losses + cornering drag, while the brakes are
/// off.
std::optional<MassEstimate> weighByTorque(const ParameterTable& typical, std::span<const Snapshot> snapshots) {
    const double radius = typical[slot::WheelRadius].value;
    const double braking = 0.005 * quantile(collect(snapshots, &Snapshot::brake), 1);
    const double slow = 0.15 * quantile(collect(snapshots, &Snapshot::speed), 0.98);
    const auto massWithout = [&](int fold) {
        Eigen::MatrixXd features(snapshots.size(), 5);
        Eigen::VectorXd force(snapshots.size());
        Eigen::Index rows = 0;
        for (const Snapshot& now : snapshots)
            if (now.fold != fold && !std::isnan(now.driveTorque) && now.brake <= braking && now.speed > slow &&
                (now.driveTorque > 0 || !now.speedImposed)) {
                features.row(rows) << now.acceleration, 1, now.speed * now.speed,
                    now.lateralAcceleration * now.lateralAcceleration, now.lateralAcceleration * now.steer;
                force[rows++] = now.driveTorque / radius;
            }
        return rows < 30 ? notANumber : robustRegression(features.topRows(rows), force.head(rows))[0];
    };
    std::vector<double> jackknife;
    jackknife.reserve(snapshotFolds);
    for (int fold = 0; fold < snapshotFolds; ++fold)
        jackknife.push_back(std::log(massWithout(fold)));

    const double rotating = 4 * typical[slot::WheelInertia].value / (typical[slot::Mass].value * radius * radius);
    const double mass = massWithout(-1) / (1 + rotating);
    const double radiusSpread =
        typical[slot::WheelRadius].freedom == Freedom::Given ? 0 : typical[slot::WheelRadius].spread;
    const double spread = std::hypot(standardDeviation(jackknife) * std::sqrt(snapshotFolds - 1),
                                     rotating * typical[slot::WheelInertia].spread, radiusSpread);
    const double plausibility = mass / typical[slot::Mass].value;
    if (!(spread < 0.25 && plausibility > 0.03 && plausibility < 100))
        return std::nullopt;
    return MassEstimate{mass, spread};
}

/// Hand wheel angle = ratio · (wheelbase · curvature + understeer · ay) + offset, in gentle cornering.
double regressSteeringRatio(std::span<const Snapshot> snapshots, double wheelbase) {
    Eigen::MatrixXd features(snapshots.size(), 2);
    Eigen::VectorXd angle(snapshots.size());
    Eigen::Index rows = 0;
    constexpr double usualUndersteer = 0.002; // rad per m/s²
    for (const Snapshot& now : snapshots)
        if (now.handWheel && now.speed > 1 && std::abs(now.lateralAcceleration) < 4) {
            features.row(rows) << now.lateralAcceleration * (wheelbase / (now.speed * now.speed) + usualUndersteer), 1;
            angle[rows++] = now.steer;
        }
    return rows < 10 ? notANumber : robustRegression(features.topRows(rows), angle.head(rows))[0];
}

double peakLateralAcceleration(std::span<const Snapshot> snapshots) {
    return quantile(collect(snapshots, [](const Snapshot& now) { return std::abs(now.lateralAcceleration); }), 0.99);
}

} // namespace

FirstGuess renewGuess(FirstGuess guess, const VehicleFacts& facts, const WindowSet& windows) {
    const std::vector<Snapshot> snapshots = takeSnapshots(windows);
    guess.peakLateralAcceleration = peakLateralAcceleration(snapshots);
    const Parameter& mass = guess.table[slot::Mass];
    const auto weighed = facts.mass ? std::nullopt : weighByTorque(carParameters(facts, windows.wiring), snapshots);
    if (weighed.has_value() != guess.massMeasured ||
        (weighed && std::abs(std::log(weighed->mass / mass.value)) > mass.spread / 2))
        throw InputError(
            "With these masks the drive torque gives another mass, so the last run cannot be refitted. Train afresh.");
    return guess;
}

FirstGuess guessCar(const VehicleFacts& facts, const WindowSet& windows, std::optional<bool> gearbox, const Job& job) {
    const std::vector<Snapshot> snapshots = takeSnapshots(windows);
    FirstGuess guess{carParameters(facts, windows.wiring)};
    ParameterTable& table = guess.table;
    if (const auto weighed = facts.mass ? std::nullopt : weighByTorque(table, snapshots)) {
        VehicleFacts withMass = facts;
        withMass.mass = weighed->mass;
        table = carParameters(withMass, windows.wiring);
        table[slot::Mass].freedom = Freedom::Assumed;
        table[slot::Mass].spread = weighed->spread;
        guess.massMeasured = true;
    } else if (!facts.mass) {
        guess.notes.push_back(
            english("Motion fixes only force per mass. With no mass given and no drive torque to weigh the vehicle "
                    "by, the mass is assumed, and so is the scale of every force and inertia."));
    }

    // A car that starts with less grip than the logs show would spin, and a spin shows no way to the answer.
    guess.peakLateralAcceleration = peakLateralAcceleration(snapshots);
    const double moreGrip = 1.15 * guess.peakLateralAcceleration / (gravity * table[slot::FrictionFront].value);
    for (const int index : {slot::FrictionFront, slot::FrictionRear, slot::TyreStiffnessFront, slot::TyreStiffnessRear})
        if (moreGrip > 1)
            expect(table[index], table[index].value * moreGrip);

    for (const auto& [offset, role] :
         {std::pair(slot::RollOffset, Role::Roll), std::pair(slot::PitchOffset, Role::Pitch)})
        if (const double resting = windows.medianOf(role); !std::isnan(resting))
            expect(table[offset], resting);

    if (table[slot::SteeringRatio].freedom == Freedom::Free)
        if (const double ratio = regressSteeringRatio(snapshots, facts.wheelbase); ratio > 0)
            expect(table[slot::SteeringRatio], ratio);

    if (!windows.wiring.imposesSpeed()) {
        const PowertrainGuess powertrain = guessPowertrain(table, windows, gearbox, job);
        guess.gearboxWorth = powertrain.gearboxWorth;
        if (!powertrain.engineSpeedKnown)
            guess.notes.push_back(english(
                "No engine speed was logged, so one gear ratio is assumed. The forces at the road do not depend "
                "on it, but the scale of the engine's speeds and torques and of the other ratios does."));
    }

    for (const auto& drive : windows.drives)
        if (windows.drives.size() > 1 && windows.drives.size() <= 12)
            addConditionsOfLog(table, drive->source().log.name, Freedom::Free);
    const std::vector<double> values = valuesOf(table);
    for (int index = 0; index < std::ssize(table); ++index)
        if (table[index].freedom == Freedom::Free && !isInUse(index, windows.wiring, values))
            table[index].freedom = Freedom::Assumed;
    return guess;
}

} // namespace twintrack
