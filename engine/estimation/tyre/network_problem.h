#pragma once

#include "engine/estimation/least_squares.h"
#include "engine/vehicle/tyre/network_tyre.h"

namespace twintrack {

/// The network's squared force error over some points, as a function of its weights in NetworkTyre's order.
/// Forces are in units of the mean load.
///
/// Both outputs' rows of the Jacobian are one row Z, of each neuron's slope times each input and then the activations,
/// with its columns multiplied by output weights. So JᵀJ follows from ZᵀZ, which takes a third of the work.
class NetworkProblem {
public:
    static constexpr int hiddenWeights = NetworkTyre::neurons * (NetworkTyre::inputs + 1);
    static constexpr int weightCount = hiddenWeights + NetworkTyre::outputs * (NetworkTyre::neurons + 1);

    /// `scaling` says how inputs are scaled.
    NetworkProblem(const NetworkTyre& scaling, std::span<const RigPoint> points);

    /// These keep the activations of the last weights, since a step that is accepted is linearised next.
    double cost(const Eigen::VectorXd& weights);
    NormalEquations linearise(const Eigen::VectorXd& weights);

private:
    /// Points that have the same forces measured, and few enough to stay in the cache.
    struct Batch {
        std::array<bool, NetworkTyre::outputs> measured{};
        Eigen::MatrixXd inputs; ///< with a column of ones
        Eigen::VectorXd loads;
        Eigen::MatrixXd forces;
        Eigen::MatrixXd activations; ///< with a column of ones
        Eigen::MatrixXd residuals;
    };

    std::vector<Batch> batches_;
    Eigen::VectorXd evaluatedAt_;
    double cost_ = 0;
};

} // namespace twintrack
