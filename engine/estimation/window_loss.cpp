#include "engine/estimation/window_loss.h"

#include "engine/core/constants.h"
#include "engine/core/parallel.h"
#include "engine/core/statistics.h"

#include <algorithm>

namespace twintrack {
namespace {

constexpr double huberKnee = 2.5;                                       // typical errors
constexpr double hopeless = 1e4;                                        // the error of a run that blew up, in SI units
constexpr double shortestDuration = 0.7;                                // s; of an error
constexpr int changeLag = 3;                                            // residual periods
constexpr double changeShare = 0.5 * residualPeriod / shortestDuration; // halved: each error is in two changes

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

/// Calls `visit(row, channel, change)` for each error but those of vx, less the error changeLag rows before it.
template <class Visit>
void forEachChange(const WindowSet& windows, std::size_t window, const Trajectory& trajectory, Visit visit) {
    if (windows.episodes[window].rearGrip != 1)
        return;
    const std::vector<float>& measured = windows.measured[window];
    const std::size_t times = measured.size() / windows.wiring.outputs.size();
    for (std::size_t channel = 0; channel < windows.wiring.outputs.size(); ++channel) {
        const int index = outputOf(windows.wiring.outputs[channel]);
        const auto errorAt = [&](std::size_t time) {
            return static_cast<double>(trajectory[(time + 1) * residualStride][index]) -
                   measured[channel * times + time];
        };
        for (std::size_t time = changeLag; time < times && index != output::Vx; ++time)
            if (const double now = errorAt(time), before = errorAt(time - changeLag);
                std::abs(now) < hopeless && std::abs(before) < hopeless)
                visit(static_cast<Eigen::Index>(channel * times + time), channel, now - before);
    }
}

/// Cuts the largest tenth of the errors down to twice the greatest of the rest.
void trim(std::vector<double>& errors) {
    std::vector<double> sizes(errors.size());
    std::transform(errors.begin(), errors.end(), sizes.begin(), [](double error) { return std::abs(error); });
    const double ceiling = 2 * quantile(std::move(sizes), 0.9);
    for (double& error : errors)
        error = std::clamp(error, -ceiling, ceiling);
}

/// The integral of the errors' autocorrelation, from how little they average out over a window.
double durationOf(std::span<const double> errors) {
    const std::size_t batch =
        std::min(static_cast<std::size_t>(standardWindow / residualPeriod), errors.size() / 4 + 1);
    std::vector<double> means;
    for (std::size_t first = 0; first + batch <= errors.size(); first += batch / 4 + 1)
        means.push_back(mean(errors.subspan(first, batch)));
    return std::fmax(static_cast<double>(batch) * residualPeriod *
                         std::pow(rootMeanSquare(means) / rootMeanSquare(errors), 2),
                     shortestDuration);
}

/// A replay with less grip is not meant to match the log, only not to spin.
double lenienceOf(const Episode& episode) {
    return episode.rearGrip == 1 ? 1 : 20;
}

double softness(double scaledError) {
    return std::sqrt(1 + scaledError * scaledError / (huberKnee * huberKnee));
}

double sampleCost(double soft) {
    return huberKnee * huberKnee * (soft - 1);
}

} // namespace

WindowLoss::WindowLoss(const WindowSet& windows, std::span<const Trajectory> trajectories) : windows_(&windows) {
    const std::size_t channels = windows.wiring.outputs.size();
    std::vector<std::vector<double>> errors(channels);
    std::vector<std::vector<double>> values(channels);
    std::vector<std::vector<double>> changes(channels);
    for (std::size_t window = 0; window < windows.size() && windows.episodes[window].rearGrip == 1; ++window) {
        forEachError(windows, window, trajectories[window],
                     [&](Eigen::Index, std::size_t channel, double measured, double error) {
                         errors[channel].push_back(error);
                         values[channel].push_back(measured);
                     });
        forEachChange(windows, window, trajectories[window],
                      [&](Eigen::Index, std::size_t channel, double change) { changes[channel].push_back(change); });
    }
    scales_.assign(channels, 1);
    changeScales_.assign(channels, 1);
    shares_.assign(channels, 0);
    std::vector<double> logRatios(channels, notANumber);
    parallelFor(channels, [&](std::size_t channel) {
        if (errors[channel].empty())
            return;
        trim(errors[channel]);
        shares_[channel] = residualPeriod / durationOf(errors[channel]);
        // No sensor is better than this, and a channel that is fitted perfectly must not outweigh all others.
        const double spread = standardDeviation(values[channel]) + 1e-4;
        scales_[channel] = std::hypot(rootMeanSquare(errors[channel]), 2e-3 * spread, 2e-5);
        logRatios[channel] = std::log(scales_[channel] / spread);
        trim(changes[channel]);
        changeScales_[channel] =
            std::hypot(changes[channel].empty() ? 1 : rootMeanSquare(changes[channel]), 0.05 * scales_[channel]);
    });
    relativeError_ = std::exp(mean(logRatios));
}

WindowLoss WindowLoss::over(const WindowSet& windows) const {
    WindowLoss moved = *this;
    moved.windows_ = &windows;
    return moved;
}

WindowLoss::Residuals WindowLoss::residuals(std::size_t window, const Trajectory& trajectory) const {
    const auto rows = std::ssize(windows_->measured[window]);
    const double lenience = lenienceOf(windows_->episodes[window]);
    Residuals result{Eigen::VectorXd::Zero(rows), Eigen::VectorXd::Zero(rows)};
    forEachError(*windows_, window, trajectory, [&](Eigen::Index row, std::size_t channel, double, double error) {
        const double scale = lenience * scales_[channel];
        const double soft = softness(error / scale);
        if (error != hopeless) {
            result.error[row] = error;
            result.weight[row] = std::sqrt(shares_[channel] / soft) / scale;
        }
    });
    return result;
}

Eigen::VectorXd WindowLoss::slopes(std::size_t window, const Trajectory& trajectory) const {
    const Residuals own = residuals(window, trajectory);
    Eigen::VectorXd result = own.weight.cwiseAbs2().cwiseProduct(own.error);
    forEachChange(*windows_, window, trajectory, [&](Eigen::Index row, std::size_t channel, double change) {
        const double scaled = change / changeScales_[channel];
        const double slope = changeShare * scaled / (softness(scaled) * changeScales_[channel]);
        result[row] += slope;
        result[row - changeLag] -= slope;
    });
    return result;
}

double WindowLoss::cost(std::size_t window, const Trajectory& trajectory) const {
    const double lenience = lenienceOf(windows_->episodes[window]);
    double sum = 0;
    forEachError(*windows_, window, trajectory, [&](Eigen::Index, std::size_t channel, double, double error) {
        sum += shares_[channel] * sampleCost(softness(error / (lenience * scales_[channel])));
    });
    forEachChange(*windows_, window, trajectory, [&](Eigen::Index, std::size_t channel, double change) {
        sum += changeShare * sampleCost(softness(change / changeScales_[channel]));
    });
    return sum;
}

double WindowLoss::cost(std::span<const Trajectory> trajectories) const {
    std::vector<double> costs(trajectories.size());
    parallelFor(costs.size(), [&](std::size_t window) { costs[window] = cost(window, trajectories[window]); });
    return std::ranges::fold_left(costs, 0.0, std::plus());
}

/// The weights of errors and changes make a matrix M with a diagonal and one band. With M = L Lᵀ, JᵀMJ is the product
/// of LᵀJ with itself, which has no more rows than J.
NormalEquations WindowLoss::linearise(std::size_t window, const Trajectory& trajectory,
                                      const Eigen::MatrixXf& jacobian) const {
    const Eigen::Index rows = jacobian.rows();
    Eigen::VectorXd diagonal = residuals(window, trajectory).weight.cwiseAbs2();
    Eigen::VectorXd band = Eigen::VectorXd::Zero(rows); // between a row and the one changeLag later
    forEachChange(*windows_, window, trajectory, [&](Eigen::Index row, std::size_t channel, double change) {
        const double scale = changeScales_[channel];
        const double weight = changeShare / (softness(change / scale) * scale * scale);
        diagonal[row] += weight;
        diagonal[row - changeLag] += weight;
        band[row - changeLag] = -weight;
    });
    Eigen::VectorXd errors = slopes(window, trajectory); // becomes L⁻¹ times itself
    for (Eigen::Index row = 0; row < rows; ++row) {
        diagonal[row] = std::sqrt(diagonal[row]);
        errors[row] = diagonal[row] > 0 ? errors[row] / diagonal[row] : 0;
        if (band[row] != 0) {
            band[row] /= diagonal[row];
            diagonal[row + changeLag] -= band[row] * band[row];
            errors[row + changeLag] -= band[row] * errors[row];
        }
    }
    const Eigen::Index paired = std::max<Eigen::Index>(rows - changeLag, 0);
    Eigen::MatrixXd weighted = diagonal.asDiagonal() * jacobian.cast<double>();
    weighted.topRows(paired) += band.head(paired).asDiagonal() * jacobian.bottomRows(paired).cast<double>();
    NormalEquations model(weighted, errors);
    if (!model.hessian.diagonal().allFinite())
        model = NormalEquations(jacobian.cols()); // a run that blew up shows no way back
    model.cost = cost(window, trajectory);
    return model;
}

std::vector<NormalEquations> WindowLoss::linearise(std::span<const Trajectory> trajectories, const Jacobians& jacobians,
                                                   std::span<const int> foldOf) const {
    // Neighbours of one fold are summed by one task, in an order that does not depend on the threads.
    constexpr std::size_t longestRun = 6;
    const auto foldAt = [&](std::size_t window) { return foldOf.empty() ? 0 : foldOf[window]; };
    std::vector<std::size_t> starts{0};
    for (std::size_t window = 1; window <= trajectories.size(); ++window)
        if (window == trajectories.size() || window - starts.back() == longestRun ||
            foldAt(window) != foldAt(window - 1))
            starts.push_back(window);
    std::vector<NormalEquations> runs(starts.size() - 1);
    parallelFor(runs.size(), [&](std::size_t run) {
        runs[run] = NormalEquations(jacobians.front().cols());
        for (std::size_t window = starts[run]; window < starts[run + 1]; ++window)
            runs[run] += linearise(window, trajectories[window], jacobians[window]);
    });
    const int count = foldOf.empty() ? 1 : *std::max_element(foldOf.begin(), foldOf.end()) + 1;
    std::vector<NormalEquations> folds(count, NormalEquations(jacobians.front().cols()));
    for (std::size_t run = 0; run < runs.size(); ++run)
        folds[foldAt(starts[run])] += runs[run];
    return folds;
}

} // namespace twintrack
