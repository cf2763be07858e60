#include "engine/estimation/tyre/network_problem.h"

namespace twintrack {
namespace {

constexpr int fanIn = NetworkTyre::inputs + 1;
constexpr int neuronCount = NetworkTyre::neurons;
constexpr int fanOut = neuronCount + 1;
constexpr int rowWidth = NetworkProblem::hiddenWeights + fanOut;
constexpr std::size_t batchSize = 256;

auto hiddenLayer(const Eigen::VectorXd& weights) {
    return Eigen::Map<const Eigen::Matrix<double, fanIn, neuronCount>>(weights.data());
}

auto outputLayer(const Eigen::VectorXd& weights) {
    return Eigen::Map<const Eigen::Matrix<double, fanOut, NetworkTyre::outputs>>(weights.data() +
                                                                                 NetworkProblem::hiddenWeights);
}

} // namespace

NetworkProblem::NetworkProblem(const NetworkTyre& scaling, std::span<const RigPoint> points) {
    const double unit = meanOf(points, &TyreInput::load);
    for (const auto measured : {std::array{true, true}, std::array{true, false}, std::array{false, true}}) {
        std::vector<const RigPoint*> alike;
        for (const RigPoint& point : points)
            if (std::array{!std::isnan(point.forces.fx), !std::isnan(point.forces.fy)} == measured)
                alike.push_back(&point);
        for (std::size_t first = 0; first < alike.size(); first += batchSize) {
            const auto rows = static_cast<Eigen::Index>(std::min(batchSize, alike.size() - first));
            Batch batch{measured,
                        Eigen::MatrixXd::Ones(rows, fanIn),
                        Eigen::VectorXd(rows),
                        Eigen::MatrixXd::Zero(rows, NetworkTyre::outputs),
                        Eigen::MatrixXd::Ones(rows, fanOut),
                        Eigen::MatrixXd::Zero(rows, NetworkTyre::outputs)};
            for (Eigen::Index row = 0; row < rows; ++row) {
                const RigPoint& point = *alike[first + row];
                const auto inputs = scaling.scaled(point.input);
                std::ranges::copy(inputs, batch.inputs.row(row).begin());
                batch.loads[row] = point.input.load / unit;
                batch.forces(row, 0) = point.forces.fx / unit;
                batch.forces(row, 1) = point.forces.fy / unit;
            }
            batches_.push_back(std::move(batch));
        }
    }
}

double NetworkProblem::cost(const Eigen::VectorXd& weights) {
    if (evaluatedAt_.size() != 0 && evaluatedAt_ == weights)
        return cost_;
    evaluatedAt_ = weights;
    cost_ = 0;
    for (Batch& batch : batches_) {
        auto activations = batch.activations.leftCols(neuronCount);
        activations.noalias() = batch.inputs * hiddenLayer(weights);
        // tanh, through the exponential that Eigen vectorises.
        activations.array() = 1 - 2 / ((2 * activations.array().min(30)).exp() + 1);
        for (int o = 0; o < NetworkTyre::outputs; ++o)
            if (batch.measured[o])
                batch.residuals.col(o) =
                    (batch.activations * outputLayer(weights).col(o)).cwiseProduct(batch.loads) - batch.forces.col(o);
        cost_ += batch.residuals.squaredNorm() / 2;
    }
    return cost_;
}

NormalEquations NetworkProblem::linearise(const Eigen::VectorXd& weights) {
    NormalEquations model(weightCount);
    model.cost = cost(weights);

    std::array<NormalEquations, NetworkTyre::outputs> shared{NormalEquations(rowWidth), NormalEquations(rowWidth)};
    Eigen::MatrixXd rows;
    Eigen::VectorXd slope;
    for (const Batch& batch : batches_) {
        rows.resize(batch.loads.size(), rowWidth);
        for (Eigen::Index j = 0; j < neuronCount; ++j) {
            slope = (1 - batch.activations.col(j).array().square()) * batch.loads.array();
            rows.middleCols(j * fanIn, fanIn) = slope.asDiagonal() * batch.inputs;
        }
        rows.rightCols(fanOut) = batch.loads.asDiagonal() * batch.activations;
        NormalEquations part(rows, batch.residuals.col(0));
        if (batch.measured[0])
            shared[0] += part;
        if (batch.measured[1]) {
            part.gradient.noalias() = rows.transpose() * batch.residuals.col(1);
            shared[1] += part;
        }
    }

    for (int o = 0; o < NetworkTyre::outputs; ++o) {
        std::array<int, rowWidth> place{};
        std::array<double, rowWidth> factor{};
        for (int k = 0; k < rowWidth; ++k) {
            place[k] = k < hiddenWeights ? k : k + o * fanOut;
            factor[k] = k < hiddenWeights ? outputLayer(weights)(k / fanIn, o) : 1;
        }
        for (int k = 0; k < rowWidth; ++k) {
            model.gradient[place[k]] += factor[k] * shared[o].gradient[k];
            for (int l = 0; l < rowWidth; ++l)
                model.hessian(place[l], place[k]) += factor[l] * factor[k] * shared[o].hessian(l, k);
        }
    }
    return model;
}

} // namespace twintrack
