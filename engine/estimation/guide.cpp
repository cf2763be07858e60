#include "engine/estimation/guide.h"

#include "engine/core/parallel.h"
#include "engine/simulation/car_simulators.h"
#include "engine/vehicle/car_parameters.h"

namespace twintrack {

Linearisation lineariseSingleTrack(const ParameterSpace& space, std::span<const Eigen::VectorXd> points,
                                   const WindowSet& windows, std::span<const Trajectory> anchors, const Job& job) {
    // All logs' own conditions share the columns of the common ones.
    std::vector<int> slots;
    std::vector<Eigen::Index> columnOf;
    for (const int index : space.free()) {
        const int common = index < slot::Count ? index : slot::RoadFriction + (index - slot::Count) % conditionsPerLog;
        columnOf.push_back(std::find(slots.begin(), slots.end(), common) - slots.begin());
        if (columnOf.back() == std::ssize(slots))
            slots.push_back(common);
    }
    std::vector<std::vector<double>> values;
    std::vector<Eigen::VectorXd> slopes;
    for (const Eigen::VectorXd& x : points) {
        values.push_back(space.valuesAt(x));
        slopes.push_back(space.slopesAt(x));
    }
    std::vector<Constants<double>> constants;
    constants.reserve(windows.size());
    for (std::size_t window = 0; window < windows.size(); ++window)
        constants.push_back(constantsIn(windows.episodes[window], values[window % points.size()]));

    std::vector<Sensitivity> results =
        differentiateSingleTrack({windows.episodes, constants, windows.wiring.outputs, slots, anchors}, job);

    Linearisation linearisation{std::vector<Trajectory>(results.size()), Jacobians(results.size())};
    parallelFor(results.size(), [&](std::size_t window) {
        const std::size_t point = window % points.size();
        const Eigen::Map<const Eigen::MatrixXf> bySlot(results[window].jacobian.data(),
                                                       std::ssize(windows.measured[window]), std::ssize(slots));
        Eigen::MatrixXf& jacobian = linearisation.jacobians[window];
        jacobian.resize(bySlot.rows(), space.size());
        for (Eigen::Index i = 0; i < space.size(); ++i) {
            const int index = space.free()[i];
            double slope = slopes[point][i];
            if (index >= slot::Count && (index - slot::Count) / conditionsPerLog != windows.episodes[window].log)
                slope = 0;
            else if (slots[columnOf[i]] == slot::RoadFriction || index == slot::FrictionRear)
                slope *= constants[window][slots[columnOf[i]]] / values[point][index];
            jacobian.col(i) = static_cast<float>(slope) * bySlot.col(columnOf[i]);
        }
        linearisation.trajectories[window] = std::move(results[window].trajectory);
        results[window] = {};
    });
    return linearisation;
}

Guide singleTrackGuide(const ParameterSpace& space, const WindowSet& windows, const Job& job) {
    return {[&space, &windows, job](const SimulatorRun& best, std::span<const SimulatorRun> /*others*/) {
        return LocalGuide{lineariseSingleTrack(space, {&best.x, 1}, windows, best.trajectories, job).jacobians};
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
