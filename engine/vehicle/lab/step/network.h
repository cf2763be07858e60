#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace twintrack::lab {

/// A perceptron with two rectified hidden layers and three outputs. A layer's weights are a row of biases, then a row
/// for each input, and rows are padded to whole blocks.
struct Network {
    static constexpr int block = 8;
    static constexpr int widest = 256;

    int inputs = 0; ///< 0 if there is no network
    int first = 0;
    int second = 0;
    const double* weights = nullptr;
};

/// Gives the place of the next layer's weights. `width` is a whole number of blocks.
inline const double* applyLayer(const double* weights, const double* in, int inputs, double* out, int width) {
    for (int column = 0; column < width; column += Network::block) {
        const double* row = weights + column;
        std::array<double, Network::block> sum{};
        std::copy_n(row, Network::block, sum.begin());
        for (int i = 0; i < inputs; ++i) {
            row += width;
            sum = {sum[0] + in[i] * row[0], sum[1] + in[i] * row[1], sum[2] + in[i] * row[2], sum[3] + in[i] * row[3],
                   sum[4] + in[i] * row[4], sum[5] + in[i] * row[5], sum[6] + in[i] * row[6], sum[7] + in[i] * row[7]};
        }
        std::copy(sum.begin(), sum.end(), out + column);
    }
    return weights + static_cast<std::ptrdiff_t>(inputs + 1) * width;
}

inline std::array<double, 3> evaluate(const Network& network, const double* inputs) {
    const auto activate = [](double* x, int width) {
        for (int i = 0; i < width; ++i)
            x[i] = (x[i] + std::abs(x[i])) / 2; // max(x, 0) without a branch
    };
    double first[Network::widest];
    double second[Network::widest];
    double outputs[Network::block];
    const double* weights = applyLayer(network.weights, inputs, network.inputs, first, network.first);
    activate(first, network.first);
    weights = applyLayer(weights, first, network.first, second, network.second);
    activate(second, network.second);
    applyLayer(weights, second, network.second, outputs, Network::block);
    return {outputs[0], outputs[1], outputs[2]};
}

} // namespace twintrack::lab
