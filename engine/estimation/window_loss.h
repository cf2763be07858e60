#pragma once

#include "engine/estimation/least_squares.h"
#include "engine/evaluation/windows.h"

namespace twintrack {

/// d output / d coordinate for each window, with rows as in WindowSet::measured.
using Jacobians = std::vector<Eigen::MatrixXf>;

/// How far simulated windows are from the measured ones, as a negative log-likelihood.
///
/// Each channel's error is counted in multiples of its own typical size, so that no unit or hand-set weight favours
/// one. Errors beyond a few times that size pull no harder (the pseudo-Huber loss), so a fault that nobody masked does
/// little. Errors last, so a channel weighs as one independent measurement for each time that its errors take to
/// change. Slow errors, such as a road's camber gives, would then hide what the quick ones tell of inertias and lags.
/// So the change of each lateral error over a quarter of a second is counted too, in multiples of its own typical size.
class WindowLoss {
public:
    struct Residuals {
        Eigen::VectorXd error;  ///< simulated less measured; 0 where nothing counts
        Eigen::VectorXd weight; ///< such that weight² · error is the cost's derivative
    };

    /// Takes the typical sizes from these trajectories' errors.
    WindowLoss(const WindowSet& windows, std::span<const Trajectory> trajectories);

    /// With the same typical sizes, on other windows of the same wiring.
    [[nodiscard]] WindowLoss over(const WindowSet& windows) const;

    [[nodiscard]] Residuals residuals(std::size_t window, const Trajectory& trajectory) const;
    /// The cost's derivative by each simulated output, with rows as in WindowSet::measured.
    [[nodiscard]] Eigen::VectorXd slopes(std::size_t window, const Trajectory& trajectory) const;
    [[nodiscard]] double cost(std::span<const Trajectory> trajectories) const;

    /// The Gauss-Newton model of the cost in each fold. With no `foldOf`, all windows are one fold.
    [[nodiscard]] std::vector<NormalEquations> linearise(std::span<const Trajectory> trajectories,
                                                         const Jacobians& jacobians,
                                                         std::span<const int> foldOf = {}) const;

    /// The geometric mean over channels of the typical error over the channel's own spread: 0 is a perfect fit.
    [[nodiscard]] double relativeError() const { return relativeError_; }
    [[nodiscard]] std::span<const Role> outputs() const { return windows_->wiring.outputs; }

private:
    [[nodiscard]] double cost(std::size_t window, const Trajectory& trajectory) const;
    [[nodiscard]] NormalEquations linearise(std::size_t window, const Trajectory& trajectory,
                                            const Eigen::MatrixXf& jacobian) const;

    const WindowSet* windows_;
    std::vector<double> scales_;
    std::vector<double> changeScales_;
    std::vector<double> shares_; ///< of an independent measurement, in each sample
    double relativeError_ = 0;
};

} // namespace twintrack
