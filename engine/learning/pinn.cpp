#include "engine/learning/networks.h"
#include "engine/learning/phases.h"
#include "engine/learning/physics_layer.h"
#include "engine/simulation/car_simulators.h"

namespace twintrack {
namespace {

bool isLongitudinal(int index) {
    return index == slot::Drag || index == slot::RollingResistance ||
           (index >= slot::DriveScale && index < slot::SensorX && index != slot::BrakeShareFront) ||
           (index >= slot::PitchCompliance && index <= slot::AntiSquat) || index == slot::PitchOffset;
}

/// The windows with only the channels of one stage counting.
WindowSet measuringOnly(WindowSet windows, bool longitudinal) {
    const std::vector<Role>& outputs = windows.wiring.outputs;
    for (std::vector<float>& measured : windows.measured)
        for (std::size_t row = 0; row < measured.size(); ++row)
            if (const Role role = outputs[row * outputs.size() / measured.size()];
                (role == Role::Vx || role == Role::Pitch) != longitudinal)
                measured[row] = std::numeric_limits<float>::quiet_NaN();
    return windows;
}

} // namespace

LearnedCar trainPinn(const ParameterTable& start, const WindowSet& shortWindows, std::uint32_t seed, const Job& job) {
    const Features features = featuresOf(shortWindows, valuesOf(start));
    // Speed, steering and pedals over a window's first four samples.
    const torch::Tensor recent = torch::cat({features.controls, features.motion}, 2).narrow(1, 0, 4).flatten(1);
    Random random(seed);
    LearnedCar learned{{}, start};
    for (const bool longitudinal : {true, false}) {
        if (longitudinal ? shortWindows.wiring.imposesSpeed() : !shortWindows.wiring.steering)
            continue;
        const std::string stage = longitudinal ? "longitudinal" : "lateral";
        const WindowSet windows = measuringOnly(shortWindows, longitudinal);
        const PhysicsLayer physics(
            freeOnly(learned.table, [&](int index) { return isLongitudinal(index) == longitudinal; }),
            singleTrackSimulator(), windows, job);
        Weights weights(random);
        const Perceptron network(weights, stage, recent.size(1), physics.size(), 0);
        train(
            weights, 200, 0.012,
            [&] {
                const std::vector<std::size_t> picked = drawBatch(random, windows.size(), 64);
                const torch::Tensor rows = torch::tensor(std::vector<std::int64_t>(picked.begin(), picked.end()));
                return physics.pseudoLoss(network(recent.index_select(0, rows)), windows.subset(picked), job);
            },
            job.part(longitudinal ? 0 : 0.5, longitudinal ? 0.5 : 1, "PINN, " + stage));

        const ParameterTable found = physics.pooledTable(network(recent));
        for (std::size_t index = 0; index < found.size(); ++index)
            learned.table[index].value = found[index].value;
        learned.weights.merge(weights.toArrays());
    }
    return learned;
}

} // namespace twintrack
