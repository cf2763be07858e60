#include "engine/vehicle/tyre/network_tyre.h"

#include <cmath>
#include <numeric>

namespace twintrack {

void NetworkTyre::setWeights(std::span<const double> weights) {
    auto weight = weights.begin();
    for (auto& neuron : hidden)
        for (double& value : neuron)
            value = *weight++;
    for (auto& neuron : output)
        for (double& value : neuron)
            value = *weight++;
}

std::array<double, NetworkTyre::inputs> NetworkTyre::scaled(const TyreInput& input) const {
    std::array values{input.load, std::asinh(input.slipRatio / slipScale), std::asinh(input.slipAngle / slipScale),
                      input.camber};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = (values[i] - centre[i]) * gain[i];
    return values;
}

TyreForces NetworkTyre::forces(const TyreInput& input) const {
    const auto weighted = [](const auto& values, const auto& weights) {
        return std::inner_product(values.begin(), values.end(), weights.begin(), weights.back());
    };
    const std::array<double, inputs> values = scaled(input);
    std::array<double, neurons> activations{};
    for (std::size_t j = 0; j < activations.size(); ++j)
        activations[j] = std::tanh(weighted(values, hidden[j]));
    TyreForces result;
    for (std::size_t o = 0; o < output.size(); ++o)
        if (trained[o])
            result.*tyreForces[o] = input.load <= 0 ? 0 : input.load * weighted(activations, output[o]);
    return result;
}

} // namespace twintrack
