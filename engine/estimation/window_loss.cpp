#include "engine/estimation/window_loss.h"

#include "engine/core/parallel.h"
#include "engine/core/statistics.h"

#include <algorithm>

namespace twintrack {
namespace {

constexpr double errorDuration = 1; // s
constexpr double sampleShare = residualPeriod / errorDuration;
constexpr double huberKnee = 2.5; // typical errors
constexpr double hopeless = 1e4;  // the error of a run that blew up, in SI units

/// Calls `visit(row, channel, measured, error)` for each measurement of a window that counts.
template <class Visit>
void forEachError(const WindowSet& windows, std::size_t window, const Trajectory& trajectory, Visit visit) {
    const std::vector<float>& measured = windows.measured[window];
    const std::size_t times = measured.size() / windows.wiring.outputs.size();
    for (std::size_t channel = 0, row = 0; channel < windows.wiring.outputs.size(); ++channel) {
        const int index = outputOf(windows.wiring.outputs[channel]);
        for (std::size_t k = 1; k <= times; ++k, ++row)
            if (!std::isnan(measured[row])) {
                const double error = static_cast<double>(trajectory[k * residualStride][index]) - measured[row];
                visit(static_cast<Eigen::Index>(row), channel, measured[row],
                      std::abs(error) < hopeless ? error : hopeless);
            }
    }
}

/// The root mean square, with the largest tenth of the sizes cut down to twice the rest's greatest.
double typicalSize(std::vector<double> sizes) {
    const double ceiling = 2 * quantile(sizes, 0.9);
    for (double& size : sizes)
        size = std::min(size, ceiling);
    return rootMeanSquare(sizes);
}

double softness(double scaledError) {
    return std::sqrt(1 + scaledError * scaledError / (huberKnee * huberKnee));
}

double sampleCost(double soft) {
    return sampleShare * huberKnee * huberKnee * (soft - 1);
}

} // namespace

WindowLoss::WindowLoss(const WindowSet& windows, std::span<const Trajectory> trajectories) : windows_(&windows) {
    const std::size_t channels = windows.wiring.outputs.size();
    std::vector<std::vector<double>> sizes(channels);
    std::vector<std::vector<double>> values(channels);
    for (std::size_t window = 0; window < windows.size(); ++window)
        forEachError(windows, window, trajectories[window],
                     [&](Eigen::Index, std::size_t channel, double measured, double error) {
                         sizes[channel].push_back(std::abs(error));
                         values[channel].push_back(measured);
                     });
    std::vector<double> logRatios;
    for (std::size_t channel = 0; channel < channels; ++channel) {
        if (sizes[channel].empty()) {
            scales_.push_back(1);
            continue;
        }
        // No sensor is better than this, and a channel that is fitted perfectly must not outweigh all others.
        const double spread = standardDeviation(values[channel]) + 1e-4;
        scales_.push_back(std::hypot(typicalSize(sizes[channel]), 2e-3 * spread, 2e-5));
        logRatios.push_back(std::log(scales_.back() / spread));
        logScales_ += sampleShare * static_cast<double>(sizes[channel].size()) * logRatios.back();
    }
    relativeError_ = std::exp(mean(logRatios));
    logScales_ += cost(trajectories);
}

WindowLoss::Residuals WindowLoss::residuals(std::size_t window, const Trajectory& trajectory) const {
    const auto rows = std::ssize(windows_->measured[window]);
    Residuals result{Eigen::VectorXd::Zero(rows), Eigen::VectorXd::Zero(rows)};
    forEachError(*windows_, window, trajectory, [&](Eigen::Index row, std::size_t channel, double, double error) {
        const double soft = softness(error / scales_[channel]);
        result.cost += sampleCost(soft);
        if (error != hopeless) {
            result.error[row] = error;
            result.weight[row] = std::sqrt(sampleShare / soft) / scales_[channel];
        }
    });
    return result;
}

double WindowLoss::cost(std::span<const Trajectory> trajectories) const {
    double sum = 0;
    for (std::size_t window = 0; window < trajectories.size(); ++window)
        forEachError(*windows_, window, trajectories[window],
                     [&](Eigen::Index, std::size_t channel, double, double error) {
                         sum += sampleCost(softness(error / scales_[channel]));
                     });
    return sum;
}

std::vector<NormalEquations> WindowLoss::linearise(std::span<const Trajectory> trajectories, const Jacobians& jacobians,
                                                   std::span<const int> foldOf) const {
    std::vector<NormalEquations> byWindow(trajectories.size());
    parallelFor(byWindow.size(), [&](std::size_t window) {
        const Residuals r = residuals(window, trajectories[window]);
        const Eigen::MatrixXd weighted = r.weight.asDiagonal() * jacobians[window].cast<double>();
        byWindow[window] = NormalEquations(weighted, r.weight.cwiseProduct(r.error));
        if (!byWindow[window].hessian.diagonal().allFinite())
            byWindow[window] = NormalEquations(weighted.cols()); // a run that blew up shows no way back
        byWindow[window].cost = r.cost;
    });
    const int count = foldOf.empty() ? 1 : *std::max_element(foldOf.begin(), foldOf.end()) + 1;
    std::vector<NormalEquations> folds(count, NormalEquations(jacobians.front().cols()));
    for (std::size_t window = 0; window < byWindow.size(); ++window)
        folds[foldOf.empty() ? 0 : foldOf[window]] += byWindow[window];
    return folds;
}

} // namespace twintrack
