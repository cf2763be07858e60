#include "engine/vehicle/lab/model.h"

#include "engine/vehicle/lab/step/kinematic.h"
#include "engine/vehicle/lab/step/newton_euler.h"

namespace twintrack::lab {

std::size_t StoredNetwork::sizeWith(std::size_t outputs) const {
    const auto a = static_cast<std::size_t>(first);
    const auto b = static_cast<std::size_t>(second);
    return features.empty() ? 0 : (features.size() + 1) * a + (a + 1) * b + (b + 1) * outputs;
}

State Model::step(const State& state, const Input& input, double seconds) const {
    switch (kind) {
    case Kind::Hold:
        return state;
    case Kind::Kinematic:
        return stepKinematic(vehicle, state, input, seconds);
    case Kind::NewtonEuler:
    case Kind::Linearised:
        return stepNewtonEuler(vehicle, state, input, seconds, kind == Kind::Linearised);
    default:
        return stepLearned(vehicle, learned(), state, input, seconds);
    }
}

Learned Model::learned() const {
    return {kind != Kind::NarxMlp,
            terms.data(),
            static_cast<int>(terms.size()),
            network.features.data(),
            {static_cast<int>(network.features.size()), network.first, network.second, network.weights.data()}};
}

State settled(const Vehicle& vehicle, std::span<const Input> inputs, double seconds) {
    State state{.steer = wheelAngleFor(vehicle, inputs.front().steer), .drive = inputs.front().drive};
    for (const Input& input : inputs)
        state = actuated(vehicle, state, input, seconds);
    return state;
}

} // namespace twintrack::lab
