#pragma once

#include "engine/vehicle/lab/step/network.h"
#include "engine/vehicle/lab/step/signals.h"

namespace twintrack::lab {

/// coefficient × a product of signals, added to the rate of change of Vf, Af or Ar.
struct SparseTerm {
    static constexpr int mostFactors = 5;

    int equation = 0;
    double coefficient = 0;
    int factorCount = 0;
    std::array<unsigned char, mostFactors> factors{};
};

/// A model whose rates of change are a sum of sparse terms, a network, or both.
struct Learned {
    bool kinematic = true; ///< it steps the kinematic state, or else the velocities
    const SparseTerm* terms = nullptr;
    int termCount = 0;
    const unsigned char* features = nullptr; ///< the signals that the network reads
    Network network;
};

template <class T>
T productOf(const SparseTerm& term, const Signals<T>& x) {
    T product = x[term.factors[0]];
    for (int i = 1; i < term.factorCount; ++i)
        product *= x[term.factors[static_cast<std::size_t>(i)]];
    return product;
}

/// The model's coordinates after a step on its sparse terms alone.
template <class T>
Triple<T> afterTerms(const Learned& model, const Signals<T>& x, double seconds) {
    const std::size_t first = model.kinematic ? signal::Vf : signal::Vx;
    Triple<T> z{x[first], x[first + 1], x[first + 2]};
    for (const SparseTerm* term = model.terms; term != model.terms + model.termCount; ++term)
        z[static_cast<std::size_t>(term->equation)] += seconds * term->coefficient * productOf(*term, x);
    return z;
}

/// The network's share: 1 in motion and 0 at rest without drive, so that it cannot move a parked vehicle.
template <class T>
T wakefulness(const Vehicle& vehicle, const Signals<T>& x) {
    const T activity = abs(x[signal::Vx]) + abs(x[signal::Vy]) + vehicle.wheelbase * abs(x[signal::YawRate]) +
                       (vehicle.pedals ? vehicle.freeSpeed : 1) * abs(x[signal::Pedal]);
    return activity / (activity + 0.05 * vehicle.creepSpeed);
}

inline State stepLearned(const Vehicle& vehicle, const Learned& model, const State& state, const Input& input,
                         double seconds) {
    const State next = actuated(vehicle, state, input, seconds);
    const Signals<double> x =
        signalsOf<double>(vehicle, {state.vx, state.vy, state.yawRate}, state, next, input.brake, seconds);
    Triple<double> z = afterTerms(model, x, seconds);
    if (model.network.inputs > 0) {
        Signals<double> features{};
        std::transform(model.features, model.features + model.network.inputs, features.begin(),
                       [&x](unsigned char index) { return x[index]; });
        const Triple<double> change = evaluate(model.network, features.data());
        const double share = wakefulness(vehicle, x);
        z = {z[0] + share * change[0], z[1] + share * change[1], z[2] + share * change[2]};
    }
    const Triple<double> v = model.kinematic ? velocitiesOf(vehicle, z, next.steer) : z;
    return {v[0], v[1], v[2], next.steer, next.drive};
}

} // namespace twintrack::lab
