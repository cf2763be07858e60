#pragma once

#include "engine/evaluation/windows.h"

#include <Eigen/Core>

#include <functional>

namespace twintrack {

/// A third of a second of driving, averaged: what the regressions that precede a fit work on. NaN where not logged.
struct Snapshot {
    int fold = 0; ///< for cross-validation
    double speed = 0;
    double acceleration = 0; ///< that the forces cause: without grade and the turning of the axes
    double lateralAcceleration = 0;
    double yawRate = 0;
    double throttle = 0;
    double brake = 0;
    double steer = 0;
    bool speedImposed = false;
    bool handWheel = false;
    bool inGear = false; ///< forwards, all through
    double gear = 0;     ///< NaN during a shift too
    double engineSpeed = 0;
    double driveTorque = 0;
};

inline constexpr int snapshotFolds = 6;

struct PedalDelays {
    double throttle = 0;
    double brake = 0;
};

/// In the order of time, and at most a few thousand.
std::vector<Snapshot> takeSnapshots(const WindowSet& windows, PedalDelays delays = {});

/// `value(snapshot)` of each.
template <class Function>
std::vector<double> collect(std::span<const Snapshot> snapshots, Function value) {
    std::vector<double> values;
    values.reserve(snapshots.size());
    for (const Snapshot& snapshot : snapshots)
        values.push_back(std::invoke(value, snapshot));
    return values;
}

/// The x that brings `features · x` nearest to `target`, with rows that fit badly counted less.
Eigen::VectorXd robustRegression(const Eigen::MatrixXd& features, const Eigen::VectorXd& target);

} // namespace twintrack
