#include "engine/core/constants.h"
#include "engine/core/parallel.h"
#include "engine/core/statistics.h"
#include "engine/estimation/first_guess/gear_plan.h"
#include "engine/estimation/least_squares.h"

#include <cmath>

namespace twintrack {
namespace {

/// One shift of a gearbox: at `up`, back at `hysteresis` times that, and the ratio falls by `step`.
struct Boundary {
    double up;
    double hysteresis;
    double step;
};

struct Candidate {
    std::vector<Boundary> boundaries;
    double pedalGain = 0;
    double error = infinity;

    [[nodiscard]] GearPlan plan() const {
        std::vector<Boundary> sorted = boundaries;
        std::sort(sorted.begin(), sorted.end(), [](const Boundary& a, const Boundary& b) { return a.up < b.up; });
        GearPlan plan{.upPedalGain = pedalGain, .downPedalGain = pedalGain};
        for (const Boundary& boundary : sorted) {
            plan.gearing.push_back(plan.gearing.back() / boundary.step);
            plan.up.push_back(boundary.up);
            plan.down.push_back(boundary.up * boundary.hysteresis);
        }
        return plan;
    }
};

double hat(double x, int knot) {
    return std::max(0.0, 1 - std::abs(x - knot));
}

Candidate bestOf(std::vector<Candidate> candidates, std::span<const Snapshot> snapshots, const Job& job) {
    parallelFor(candidates.size(), [&](std::size_t i) {
        job.throwIfCancelled();
        candidates[i].error = accelerationError(candidates[i].plan(), snapshots);
    });
    return *std::min_element(candidates.begin(), candidates.end(),
                             [](const Candidate& a, const Candidate& b) { return a.error < b.error; });
}

/// Moves each number of the gearbox in turn, while that helps.
Candidate polished(Candidate best, std::span<const Snapshot> snapshots, double usualPedal, const Job& job) {
    for (const double size : {1.0, 1.0, 0.4}) {
        const auto vary = [&](auto change) {
            std::vector<Candidate> candidates{best};
            for (const double amount : {-2 * size, -size, size, 2 * size})
                change(candidates.emplace_back(best), amount);
            best = bestOf(std::move(candidates), snapshots, job);
        };
        for (std::size_t i = 0; i < best.boundaries.size(); ++i) {
            vary([&](Candidate& c, double by) { c.boundaries[i].up *= 1 + 0.025 * by; });
            vary([&](Candidate& c, double by) {
                c.boundaries[i].hysteresis = std::clamp(c.boundaries[i].hysteresis + 0.06 * by, 0.2, 0.96);
            });
            vary([&](Candidate& c, double by) {
                c.boundaries[i].step = std::clamp(c.boundaries[i].step * (1 + 0.06 * by), 1.08, 2.2);
            });
        }
        vary([&](Candidate& c, double by) {
            const double gain = std::clamp(c.pedalGain + 0.25 * by, 0.0, 3.0);
            for (Boundary& boundary : c.boundaries)
                boundary.up *= (1 + c.pedalGain * usualPedal) / (1 + gain * usualPedal);
            c.pedalGain = gain;
        });
    }
    return best;
}

} // namespace

double accelerationError(const GearPlan& plan, std::span<const Snapshot> snapshots) {
    const std::vector<int> gears = plan.gearsIn(snapshots);
    double topPedal = 1e-3;
    double topBrake = 1e-3;
    double topSpeed = 1e-3;
    double topRevs = 1e-3;
    std::array<Eigen::Index, snapshotFolds> rows{};
    for (std::size_t i = 0; i < snapshots.size(); ++i) {
        topPedal = std::max(topPedal, snapshots[i].throttle);
        topBrake = std::max(topBrake, snapshots[i].brake);
        topSpeed = std::max(topSpeed, snapshots[i].speed);
        topRevs = std::max(topRevs, snapshots[i].speed * plan.gearing[gears[i]]);
        ++rows[snapshots[i].fold];
    }

    // acceleration = gearing · (a curve of the pedal + pedal · a curve of the revs + engine drag) + brake and road
    // losses
    constexpr int knots = 5;
    constexpr int size = 2 * knots + 4;
    std::array<Eigen::MatrixXd, snapshotFolds> features;
    std::array<Eigen::VectorXd, snapshotFolds> targets;
    for (int fold = 0; fold < snapshotFolds; ++fold) {
        features[fold].resize(rows[fold], size);
        targets[fold].resize(rows[fold]);
    }
    for (std::size_t i = 0; i < snapshots.size(); ++i) {
        const Snapshot& now = snapshots[i];
        const double gearing = plan.gearing[gears[i]] * topSpeed / topRevs;
        const double pedal = now.throttle / topPedal;
        const double speed = now.speed / topSpeed;
        const Eigen::Index at = --rows[now.fold];
        auto row = features[now.fold].row(at);
        for (int knot = 0; knot < knots; ++knot) {
            row[knot] = gearing * hat(pedal * (knots - 1), knot);
            row[knots + knot] =
                gearing * (knot == 0 ? gearing * speed : pedal * hat(gearing * speed * (knots - 1), knot));
        }
        const double lateral = now.lateralAcceleration / gravity;
        row.tail<4>() << now.brake / topBrake, 1, speed * speed, lateral * lateral;
        targets[now.fold][at] = now.acceleration;
    }

    std::vector<NormalEquations> folds;
    NormalEquations all(size);
    for (int fold = 0; fold < snapshotFolds; ++fold)
        all += folds.emplace_back(features[fold], -targets[fold]);
    all.hessian.diagonal().array() += 0.02;
    double cost = 0;
    for (const NormalEquations& fold : folds)
        cost += fold.costAfter(inverseOf(all.hessian - fold.hessian) * (fold.gradient - all.gradient));
    return std::sqrt(2 * std::max(cost, 0.0) / static_cast<double>(snapshots.size()));
}

std::vector<GearPlan> searchGearPlans(std::span<const Snapshot> snapshots, const Job& job) {
    constexpr double neededGain = 0.025; // of the error, for one more gear
    constexpr int levels = 18;
    constexpr int ranges = 3;
    const std::vector<double> speeds = collect(snapshots, &Snapshot::speed);
    const double slowest = quantile(speeds, 0.02);
    const double fastest = quantile(speeds, 0.99);
    const double usualPedal = quantile(collect(snapshots, &Snapshot::throttle), 0.75);
    const auto withOneMore = [&](const Candidate& base, int firstLevel, int lastLevel) {
        std::vector<Candidate> candidates;
        for (int level = firstLevel; level <= lastLevel; ++level)
            for (const double hysteresis : {0.9, 0.72, 0.45}) {
                const double up =
                    std::lerp(slowest, fastest, level / (levels + 1.0)) / (1 + base.pedalGain * usualPedal);
                candidates.emplace_back(base).boundaries.push_back({up, hysteresis, 1.45});
            }
        return polished(bestOf(std::move(candidates), snapshots, job), snapshots, usualPedal, job);
    };

    std::vector<GearPlan> plans;
    for (int range = 0; range < ranges; ++range) {
        Candidate best = withOneMore({}, range * levels / ranges + 1, (range + 1) * levels / ranges);
        while (std::ssize(best.boundaries) + 1 < maxGears && snapshots.size() > 60 * (best.boundaries.size() + 1)) {
            const Candidate next = withOneMore(best, 1, levels);
            if (!(next.error < (1 - neededGain) * best.error))
                break;
            if (best.boundaries.size() == 1)
                plans.push_back(best.plan());
            best = next;
        }
        plans.push_back(best.plan());
    }
    return plans;
}

} // namespace twintrack
