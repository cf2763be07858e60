#include "engine/estimation/guide.h"

#include "engine/core/parallel.h"
#include "engine/simulation/car_simulators.h"
#include "engine/vehicle/car_parameters.h"

namespace twintrack {

namespace {

/// Between a space's coordinates and the model's constants, in each window.
class SlotMap {
public:
    std::vector<int> slots;
    std::vector<Eigen::Index> columnOf; ///< each coordinate's place in `slots`
    std::vector<Constants<double>> constants;

    SlotMap(const ParameterSpace& space, std::span<const Eigen::VectorXd> points, const WindowSet& windows)
        : space_(space), windows_(windows) {
        // All logs' own conditions share the columns of the common ones.
        for (const int index : space.free()) {
            const int common =
                index < slot::Count ? index : slot::RoadFriction + (index - slot::Count) % conditionsPerLog;
            columnOf.push_back(std::ranges::find(slots, common) - slots.begin());
            if (columnOf.back() == std::ssize(slots))
                slots.push_back(common);
        }
        for (const Eigen::VectorXd& x : points) {
            values_.push_back(space.valuesAt(x));
            slopes_.push_back(space.slopesAt(x));
        }
        constants.reserve(windows.size());
        for (std::size_t window = 0; window < windows.size(); ++window)
            constants.push_back(constantsIn(windows.episodes[window], values_[window % points.size()]));
    }

    /// d constant / d coordinate
    [[nodiscard]] float slope(std::size_t window, Eigen::Index coordinate) const {
        const std::size_t point = window % values_.size();
        const int index = space_.free()[coordinate];
        const int common = slots[columnOf[coordinate]];
        if (index >= slot::Count && (index - slot::Count) / conditionsPerLog != windows_.episodes[window].log)
            return 0;
        const bool scaled = common == slot::RoadFriction || common == slot::FrictionRear;
        return static_cast<float>(slopes_[point][coordinate] *
                                  (scaled ? constants[window][common] / values_[point][index] : 1));
    }

private:
    const ParameterSpace& space_;
    const WindowSet& windows_;
    std::vector<std::vector<double>> values_;
    std::vector<Eigen::VectorXd> slopes_;
};

} // namespace

Linearisation lineariseSingleTrack(const ParameterSpace& space, std::span<const Eigen::VectorXd> points,
                                   const WindowSet& windows, std::span<const Trajectory> anchors, const Job& job) {
    const SlotMap map(space, points, windows);
    std::vector<Sensitivity> results =
        differentiateSingleTrack({windows.episodes, map.constants, windows.wiring.outputs, map.slots, anchors}, job);

    Linearisation linearisation{std::vector<Trajectory>(results.size()), Jacobians(results.size())};
    parallelFor(results.size(), [&](std::size_t window) {
        const Eigen::Map<const Eigen::MatrixXf> bySlot(results[window].jacobian.data(),
                                                       std::ssize(windows.measured[window]), std::ssize(map.slots));
        Eigen::MatrixXf& jacobian = linearisation.jacobians[window];
        jacobian.resize(bySlot.rows(), space.size());
        for (Eigen::Index i = 0; i < space.size(); ++i)
            jacobian.col(i) = map.slope(window, i) * bySlot.col(map.columnOf[i]);
        linearisation.trajectories[window] = std::move(results[window].trajectory);
        results[window] = {};
    });
    return linearisation;
}

Eigen::VectorXd gradientOfSingleTrack(const ParameterSpace& space, const Eigen::VectorXd& x, const WindowSet& windows,
                                      const WindowLoss& loss, std::span<const Trajectory> trajectories, bool anchored,
                                      const Job& job) {
    const SlotMap map(space, {&x, 1}, windows);
    std::vector<std::vector<float>> weights(windows.size());
    parallelFor(windows.size(), [&](std::size_t window) {
        const Eigen::VectorXf slopes = loss.slopes(window, trajectories[window]).cast<float>();
        weights[window].assign(slopes.begin(), slopes.end());
    });
    const auto bySlot = weightedGradients({windows.episodes, map.constants, windows.wiring.outputs, map.slots,
                                           anchored ? trajectories : std::span<const Trajectory>()},
                                          weights, job);
    Eigen::VectorXd gradient = Eigen::VectorXd::Zero(space.size());
    for (std::size_t window = 0; window < windows.size(); ++window) {
        const Eigen::VectorXd own = Eigen::VectorXd::NullaryExpr(
            space.size(), [&](Eigen::Index i) { return map.slope(window, i) * bySlot[window][map.columnOf[i]]; });
        if (own.allFinite())
            gradient += own;
    }
    return gradient;
}

Guide singleTrackGuide(const ParameterSpace& space, const WindowSet& windows, const Job& job) {
    constexpr double stale = 0.5; // spreads; nearer than this, the runs' secants mend the Jacobians well enough
    return {[&space, &windows, job, takenAt = Eigen::VectorXd(),
             jacobians = Jacobians()](const SimulatorRun& best, std::span<const SimulatorRun> /*others*/) mutable {
        if (jacobians.empty() || (best.x - takenAt).lpNorm<Eigen::Infinity>() > stale) {
            takenAt = best.x;
            jacobians = lineariseSingleTrack(space, {&best.x, 1}, windows, best.trajectories, job).jacobians;
        }
        return LocalGuide{jacobians};
    }};
}

Eigen::VectorXf samplesOf(const Trajectory& trajectory, std::span<const Role> outputs) {
    const Eigen::Index times = (std::ssize(trajectory) - 1) / residualStride;
    Eigen::VectorXf samples(times * std::ssize(outputs));
    for (Eigen::Index row = 0; const Role role : outputs)
        for (Eigen::Index k = 1, index = outputOf(role); k <= times; ++k) {
            const float value = trajectory[k * residualStride][index];
            samples[row++] = std::isfinite(value) ? value : 0;
        }
    return samples;
}

} // namespace twintrack
