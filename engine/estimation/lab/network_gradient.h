#pragma once

#include "engine/evaluation/lab/lab_data.h"

#include <Eigen/Core>

/// The error of a learned model over whole windows, and its gradient by back-propagation through time.
///
/// The windows advance together, so that each layer is one matrix product in BLAS. The physics before and after the
/// network is the code of the step itself, run on dual numbers.
namespace twintrack::lab {

/// A network as it is trained: on features of unit size, and with outputs in units of a usual change.
struct NetworkInTraining {
    Model model; ///< gives the vehicle, the sparse terms and the network's shape
    Eigen::VectorXd featureMeans;
    Eigen::VectorXd featureSpreads;
    Triple<double> outputScales{};
    Eigen::VectorXf weights; ///< for each layer a matrix with a row for each output: the biases, then the weights

    [[nodiscard]] std::array<int, 4> widths() const;
    /// With the scales folded into the weights.
    [[nodiscard]] Model finished() const;
};

class NetworkGradient {
public:
    /// The sum of the squared weighted errors. The windows must be equally long.
    double evaluate(const NetworkInTraining& network, std::span<const Window* const> windows,
                    const Triple<double>& weights);
    /// Of the last evaluation, over the network's weights.
    [[nodiscard]] const Eigen::VectorXf& gradient() const { return gradient_; }

private:
    /// The derivatives of one step of one window.
    struct Link {
        Eigen::Matrix<double, 3, signal::Count> features; ///< a column for each, over the velocities before the step
        Eigen::Matrix3d direct;                           ///< the coordinates after it, over the same
        Eigen::Matrix3d velocities;                       ///< those after the step, over its coordinates
        Eigen::Vector3d error;                            ///< the step's own cost, over those velocities
        double wakefulness = 0;
    };

    double forward(const NetworkInTraining& network, std::span<const Window* const> windows,
                   const Triple<double>& weights);
    void backward(const NetworkInTraining& network, Eigen::Index batch);

    /// A column for each step of each window. Those that feed a layer begin with a row of ones, for its biases.
    std::array<Eigen::MatrixXf, 4> values_;
    std::array<Eigen::MatrixXf, 4> slopes_; ///< of the cost, over the values before their activation
    std::vector<Link> links_;
    Eigen::VectorXf gradient_;
};

} // namespace twintrack::lab
