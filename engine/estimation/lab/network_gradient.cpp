#include "engine/core/numbers/dual.h" // before the templates that use its functions

#include "engine/estimation/lab/network_gradient.h"

#include <cblas.h>

namespace twintrack::lab {
namespace {

using Dual3 = Dual<double, 3>;

Triple<Dual3> asVariables(const Triple<double>& values) {
    Triple<Dual3> variables{Dual3(values[0]), Dual3(values[1]), Dual3(values[2])};
    for (std::size_t i = 0; i < variables.size(); ++i)
        variables[i].tangent[i] = 1;
    return variables;
}

Eigen::Vector3d slopeOf(const Dual3& x) {
    return {x.tangent[0], x.tangent[1], x.tangent[2]};
}

/// Where each layer's matrix begins among the weights.
std::array<Eigen::Index, 3> layerOffsets(const std::array<int, 4>& widths) {
    const Eigen::Index first = Eigen::Index{widths[0] + 1} * widths[1];
    return {0, first, first + Eigen::Index{widths[1] + 1} * widths[2]};
}

} // namespace

std::array<int, 4> NetworkInTraining::widths() const {
    return {static_cast<int>(model.network.features.size()), model.network.first, model.network.second, 3};
}

Model NetworkInTraining::finished() const {
    const std::array<int, 4> sizes = widths();
    Model result = model;
    result.network.weights.clear();
    for (std::size_t layer = 0; layer < 3; ++layer) {
        Eigen::MatrixXd matrix = Eigen::MatrixXd::Zero(std::max(sizes[layer + 1], Network::block), sizes[layer] + 1);
        matrix.topRows(sizes[layer + 1]) =
            Eigen::Map<const Eigen::MatrixXf>(weights.data() + layerOffsets(sizes)[layer], sizes[layer + 1],
                                              sizes[layer] + 1)
                .cast<double>();
        for (int i = 0; layer == 0 && i < sizes[0]; ++i) {
            matrix.col(i + 1) /= featureSpreads[i];
            matrix.col(0) -= featureMeans[i] * matrix.col(i + 1);
        }
        for (int i = 0; layer == 2 && i < 3; ++i)
            matrix.row(i) *= outputScales[i];
        for (const double weight : matrix.reshaped())
            result.network.weights.push_back(static_cast<float>(weight)); // so that nine digits give it exactly
    }
    return result;
}

double NetworkGradient::evaluate(const NetworkInTraining& network, std::span<const Window* const> windows,
                                 const Triple<double>& weights) {
    [[maybe_unused]] static const bool singleThreaded = (openblas_set_num_threads(1), true);
    const auto columns = std::ssize(windows) * std::ssize(windows.front()->inputs);
    const std::array<int, 4> widths = network.widths();
    for (std::size_t layer = 0; layer < widths.size(); ++layer) {
        values_[layer].resize(widths[layer] + 1, columns);
        values_[layer].row(0).setOnes();
        slopes_[layer].resize(widths[layer], columns);
    }
    links_.resize(columns);
    const double cost = forward(network, windows, weights);
    backward(network, std::ssize(windows));
    return cost;
}

double NetworkGradient::forward(const NetworkInTraining& network, std::span<const Window* const> windows,
                                const Triple<double>& weights) {
    const Vehicle& vehicle = network.model.vehicle;
    const Learned learned = network.model.learned();
    const std::array<int, 4> widths = network.widths();
    const auto batch = static_cast<int>(windows.size());
    std::vector<State> states;
    for (const Window* window : windows)
        states.push_back(window->startFor(vehicle));
    std::vector<Triple<Dual3>> coordinates(batch);
    std::vector<Dual3> awake(batch);

    double cost = 0;
    for (std::size_t step = 0; step < windows.front()->inputs.size(); ++step) {
        const auto first = static_cast<Eigen::Index>(step) * batch;
        for (int i = 0; i < batch; ++i) {
            const Input& input = windows[i]->inputs[step];
            const State now = std::exchange(states[i], actuated(vehicle, states[i], input, period));
            const Signals<Dual3> x =
                signalsOf(vehicle, asVariables({now.vx, now.vy, now.yawRate}), now, states[i], input.brake, period);
            coordinates[i] = afterTerms(learned, x, period);
            awake[i] = wakefulness(vehicle, x);
            for (int f = 0; f < widths[0]; ++f) {
                const Dual3& feature = x[learned.features[f]];
                const double scale = 1 / network.featureSpreads[f];
                values_[0](f + 1, first + i) = static_cast<float>((feature.value - network.featureMeans[f]) * scale);
                links_[first + i].features.col(f) = scale * slopeOf(feature);
            }
        }
        for (std::size_t layer = 0; layer < 3; ++layer) {
            const int in = widths[layer] + 1;
            const int out = widths[layer + 1];
            cblas_sgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, out, batch, in, 1,
                        network.weights.data() + layerOffsets(widths)[layer], out, &values_[layer](0, first), in, 0,
                        &values_[layer + 1](1, first), out + 1);
            auto sums = values_[layer + 1].block(1, first, out, batch).array();
            if (layer < 2)
                sums = sums.max(0.0F);
        }
        for (int i = 0; i < batch; ++i) {
            Link& link = links_[first + i];
            link.wakefulness = awake[i].value;
            Triple<double> z{};
            for (int c = 0; c < 3; ++c) {
                const Dual3 sum =
                    coordinates[i][c] + awake[i] * (network.outputScales[c] * values_[3](c + 1, first + i));
                z[c] = sum.value;
                link.direct.col(c) = slopeOf(sum);
            }
            const Triple<Dual3> v =
                learned.kinematic ? velocitiesOf(vehicle, asVariables(z), states[i].steer) : asVariables(z);
            states[i] = {v[0].value, v[1].value, v[2].value, states[i].steer, states[i].drive};
            for (int c = 0; c < 3; ++c) {
                const double measured = windows[i]->measured[step + 1][c];
                const double error = std::isnan(measured) ? 0 : (v[c].value - measured) * weights[c];
                cost += error * error;
                link.error[c] = 2 * error * weights[c];
                link.velocities.col(c) = slopeOf(v[c]);
            }
        }
    }
    return cost;
}

void NetworkGradient::backward(const NetworkInTraining& network, Eigen::Index batch) {
    const std::array<int, 4> widths = network.widths();
    const std::array<Eigen::Index, 3> offsets = layerOffsets(widths);
    const Eigen::Index columns = std::ssize(links_);
    const Eigen::Vector3d scales(network.outputScales.data());
    Eigen::Matrix3Xd later = Eigen::Matrix3Xd::Zero(3, batch); // the cost of the steps to come, over the velocities
    for (Eigen::Index first = columns - batch; first >= 0; first -= batch) {
        for (Eigen::Index i = 0; i < batch; ++i) {
            const Link& link = links_[first + i];
            const Eigen::Vector3d overCoordinates = link.velocities * (later.col(i) + link.error);
            slopes_[3].col(first + i) = (link.wakefulness * scales.cwiseProduct(overCoordinates)).cast<float>();
            later.col(i) = link.direct * overCoordinates;
        }
        for (std::size_t layer = 3; layer-- > 0;) {
            const int in = widths[layer];
            const int out = widths[layer + 1];
            cblas_sgemm(CblasColMajor, CblasTrans, CblasNoTrans, in, static_cast<int>(batch), out, 1,
                        network.weights.data() + offsets[layer] + out, out, &slopes_[layer + 1](0, first), out, 0,
                        &slopes_[layer](0, first), in);
            const auto activations = values_[layer].block(1, first, in, batch).array();
            auto slopes = slopes_[layer].middleCols(first, batch).array();
            if (layer > 0)
                slopes *= (activations * 1e30F).min(1.0F); // 0 or 1, without a branch
        }
        for (Eigen::Index i = 0; i < batch; ++i)
            for (int f = 0; f < widths[0]; ++f)
                later.col(i) += links_[first + i].features.col(f) * static_cast<double>(slopes_[0](f, first + i));
    }
    gradient_.resize(network.weights.size());
    for (std::size_t layer = 0; layer < 3; ++layer) {
        const int in = widths[layer] + 1;
        const int out = widths[layer + 1];
        cblas_sgemm(CblasColMajor, CblasNoTrans, CblasTrans, out, in, static_cast<int>(columns), 1,
                    slopes_[layer + 1].data(), out, values_[layer].data(), in, 0, gradient_.data() + offsets[layer],
                    out);
    }
}

} // namespace twintrack::lab
