#pragma once

#include "engine/core/job.h"
#include "engine/estimation/first_guess/snapshots.h"

namespace twintrack {

/// A first guess of a gearbox.
struct GearPlan {
    std::vector<double> gearing{1}; ///< of each gear: engine speed over road speed, rad/m
    bool measured = false;          ///< if not, only the gears' proportions mean anything
    std::vector<double> up;         ///< road speed of each shift with the pedal released
    std::vector<double> down;
    double upPedalGain = 0;
    double downPedalGain = 0;

    /// The gear of each snapshot, from 0, by this plan's shift logic.
    [[nodiscard]] std::vector<int> gearsIn(std::span<const Snapshot> snapshots) const;
};

/// Ratios and shift points as the gear channel, and engine speed if it is there, show them.
GearPlan readGearPlan(const WindowSet& windows, std::span<const Snapshot> snapshots);

/// With no gear channel: gearboxes that might be behind the acceleration. Each begins with the best shift in one range
/// of speeds, and gains further shifts while cross-validation supports them.
std::vector<GearPlan> searchGearPlans(std::span<const Snapshot> snapshots, const Job& job);

/// The cross-validated RMS error of a linear model of the acceleration, with this gearbox.
double accelerationError(const GearPlan& plan, std::span<const Snapshot> snapshots);

/// The median of engine speed over road speed in each of `count` gears; NaN where it was not seen.
std::vector<double> measureGearing(std::span<const Snapshot> snapshots, std::span<const int> gears, int count);

} // namespace twintrack
