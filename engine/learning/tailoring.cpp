#include "engine/learning/networks.h"
#include "engine/learning/phases.h"
#include "engine/learning/physics_layer.h"

namespace twintrack {

LearnedCar tailor(const NamedArrays& baseline, const ParameterTable& start, const Simulator& simulator,
                  const WindowSet& windows, std::uint32_t seed, const Job& job) {
    job.report(0);
    const Features features = featuresOf(windows, valuesOf(start));
    const PhysicsLayer physics(start, simulator, windows, job);

    Weights frozen(baseline);
    const SuspensionNetworks suspension(frozen);
    Random random(seed);
    Weights weights(random);
    const ChassisNetwork module(weights, "tailoring", physics.size());
    train(
        weights, 120, 0.012,
        [&] {
            const std::vector<std::size_t> picked = drawBatch(random, windows.size(), 16);
            return physics.pseudoLoss(module(features.of(picked), suspension).parameters, windows.subset(picked), job);
        },
        job);

    const torch::NoGradGuard evaluating;
    return {weights.toArrays(), physics.pooledTable(module(features, suspension).parameters)};
}

} // namespace twintrack
