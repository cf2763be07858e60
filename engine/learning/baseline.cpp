#include "engine/learning/networks.h"
#include "engine/learning/phases.h"
#include "engine/learning/physics_layer.h"
#include "engine/learning/virtual_data.h"
#include "engine/simulation/car_simulators.h"
#include "engine/vehicle/car_parameters.h"

namespace twintrack {
namespace {

constexpr auto headSlots = std::to_array<int>(
    {slot::Lf, slot::YawInertia, slot::CgHeight, slot::Drag, slot::RollingResistance, slot::DownforceFront,
     slot::DownforceRear, slot::TyreStiffnessFront, slot::TyreStiffnessRear, slot::FrictionFront, slot::FrictionRear,
     slot::RollCompliance, slot::RollFrequency, slot::PitchCompliance, slot::PitchFrequency, slot::BrakeForce});
constexpr const char* foundName = "baseline.parameters";

/// The vehicle with what the head must find set to the values typical of any vehicle of its size.
ParameterTable withHeadUntrained(const VirtualVehicle& vehicle) {
    ParameterTable table = parametersOf(vehicle);
    const ParameterTable typical =
        carParameters({.wheelbase = vehicle.wheelbase, .mass = vehicle.mass}, virtualWiring());
    for (const int index : headSlots)
        table[index] = typical[index];
    return freeOnly(table,
                    [](int index) { return std::find(headSlots.begin(), headSlots.end(), index) != headSlots.end(); });
}

/// The windows with vx, vy and yaw rate as the single-track model predicts them from each start.
WindowSet withPredictedMotion(WindowSet windows, const ParameterTable& table, const Job& job) {
    const std::vector<Trajectory> predicted = singleTrackSimulator().run(valuesOf(table), windows.episodes, job);
    for (std::size_t window = 0; window < windows.size(); ++window) {
        const int times = windows.episodes[window].steps / residualStride;
        for (const int channel : {output::Vx, output::Vy, output::YawRate})
            for (int k = 0; k < times; ++k)
                windows.measured[window][channel * times + k] =
                    predicted[window][static_cast<std::size_t>(k + 1) * residualStride][channel];
    }
    return windows;
}

} // namespace

std::span<const int> baselineSlots() {
    return headSlots;
}

BaselineTraining trainBaseline(const NamedArrays& pretrained, const VirtualVehicle& vehicle, std::uint32_t seed,
                               const Job& job) {
    job.report(0);
    const WindowSet windows = virtualWindows(vehicle, standardManoeuvres(seed), job);
    const ParameterTable untrained = withHeadUntrained(vehicle);
    const Features features = featuresOf(windows, valuesOf(untrained));
    const PhysicsLayer physics(untrained, singleTrackSimulator(), windows, job);

    Weights frozen(pretrained);
    const SuspensionNetworks suspension(frozen);
    Random random(seed);
    Weights weights(random);
    const ChassisNetwork network(weights, "baseline", physics.size());
    train(
        weights, 250, 0.012,
        [&] {
            const std::vector<std::size_t> picked = drawBatch(random, windows.size(), 16);
            const Features batch = features.of(picked);
            const ChassisNetwork::Rollout rollout = network(batch, suspension);
            StepLoss step = physics.pseudoLoss(rollout.parameters, windows.subset(picked), job);
            // Both parts are logarithms of an error in effect, and weigh by their number of measurements.
            step.loss = step.loss + 80 * bodyLoss(rollout.body, batch).add(1e-4).log();
            return step;
        },
        job.part(0.05, 1));

    const torch::NoGradGuard evaluating;
    const ParameterTable found = physics.pooledTable(network(features, suspension).parameters);
    BaselineTraining result{weights.toArrays()};
    result.weights.insert(pretrained.begin(), pretrained.end());
    ShapedArray& stored = result.weights[foundName];
    stored.shape = {std::ssize(headSlots)};
    for (const int index : headSlots)
        stored.values.push_back(static_cast<float>(found[index].value));

    const Features unseen = featuresOf(withPredictedMotion(heldOutVirtualWindows(vehicle, seed, job), found, job),
                                       valuesOf(found), windows);
    const auto errorOf = [&](const torch::Tensor& body) {
        return ((body - unseen.body).square() * unseen.known).flatten(0, 1).sum(0);
    };
    const torch::Tensor ratio =
        (errorOf(network(unseen, suspension).body) / errorOf(unseen.body.narrow(1, 0, 1))).sqrt();
    result.rollAgainstHold = ratio[0].item<double>();
    result.pitchAgainstHold = ratio[1].item<double>();
    return result;
}

ParameterTable baselineParameters(const NamedArrays& baseline, const VirtualVehicle& vehicle) {
    const torch::Tensor found = Weights(baseline).get(foundName, {std::ssize(headSlots)}, 0);
    ParameterTable table = parametersOf(vehicle);
    for (std::size_t i = 0; i < headSlots.size(); ++i)
        expect(table[headSlots[i]], found.data_ptr<float>()[i]);
    return table;
}

} // namespace twintrack
