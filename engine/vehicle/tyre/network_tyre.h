#pragma once

#include "engine/log/tyre/rig_point.h"

namespace twintrack {

/// A tyre as a 4-12-2 network: load, slip ratio, slip angle and camber in, one layer of tanh, and Fx and Fy out.
///
/// Two fixed scalings spare the few neurons from learning what every tyre does. Slips are compressed by asinh, which
/// gives the steep part of a curve as much room as its long tail, and the outputs are forces over load.
struct NetworkTyre {
    static constexpr int inputs = 4;
    static constexpr int neurons = 12;
    static constexpr int outputs = 2;

    /// Each input, slips as asinh(slip / slipScale), has its centre taken off and is multiplied by its gain.
    double slipScale = 0.05;
    std::array<double, inputs> centre{};
    std::array<double, inputs> gain{}; ///< 0 for an input that the training data did not vary
    std::array<std::array<double, inputs + 1>, neurons> hidden{};  ///< each neuron's weights, then its bias
    std::array<std::array<double, neurons + 1>, outputs> output{}; ///< the same for Fx and Fy
    std::array<bool, outputs> trained{};                           ///< an output that was not is NaN
    TyreRange range;                                               ///< of the training data

    /// The hidden layer's, neuron by neuron, then the outputs'.
    void setWeights(std::span<const double> weights);
    [[nodiscard]] std::array<double, inputs> scaled(const TyreInput& input) const;
    [[nodiscard]] TyreForces forces(const TyreInput& input) const;
};

} // namespace twintrack
