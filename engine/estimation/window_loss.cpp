#include "engine/estimation/window_loss.h"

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
    const auto times = std::ssize(windows.measured[window]) / std::ssize(windows.wiring.outputs);
    std::vector<double> errors(windows.measured[window].size(), hopeless);
    forEachError(windows, window, trajectory, [&](Eigen::Index row, std::size_t channel, double, double error) {
        errors[row] = error;
        if (windows.wiring.outputs[channel] != Role::Vx && row % times >= changeLag && error != hopeless &&
            errors[row - changeLag] != hopeless)
            visit(row, channel, error - errors[row - changeLag]);
    });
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
    for (std::size_t window = 0; window < windows.size() && windows.episodes[window].rearGrip == 1; ++window)
        forEachError(windows, window, trajectories[window],
                     [&](Eigen::Index, std::size_t channel, double measured, double error) {
                         errors[channel].push_back(error);
                         values[channel].push_back(measured);
                     });
    std::vector<double> logRatios;
    for (std::size_t channel = 0; channel < channels; ++channel) {
        if (errors[channel].empty()) {
            scales_.push_back(1);
            shares_.push_back(0);
            continue;
        }
        trim(errors[channel]);
        shares_.push_back(residualPeriod / durationOf(errors[channel]));
        // No sensor is better than this, and a channel that is fitted perfectly must not outweigh all others.
        const double spread = standardDeviation(values[channel]) + 1e-4;
        scales_.push_back(std::hypot(rootMeanSquare(errors[channel]), 2e-3 * spread, 2e-5));
        logRatios.push_back(std::log(scales_.back() / spread));
    }
    relativeError_ = std::exp(mean(logRatios));

    std::vector<std::vector<double>> changes(channels);
    for (std::size_t window = 0; window < windows.size(); ++window)
        forEachChange(windows, window, trajectories[window],
                      [&](Eigen::Index, std::size_t channel, double change) { changes[channel].push_back(change); });
    for (std::size_t channel = 0; channel < channels; ++channel) {
        trim(changes[channel]);
        changeScales_.push_back(
            std::hypot(changes[channel].empty() ? 1 : rootMeanSquare(changes[channel]), 0.05 * scales_[channel]));
    }
}

WindowLoss::Residuals WindowLoss::residuals(std::size_t window, const Trajectory& trajectory) const {
    const auto rows = std::ssize(windows_->measured[window]);
    const double lenience = lenienceOf(windows_->episodes[window]);
    Residuals result{Eigen::VectorXd::Zero(rows), Eigen::VectorXd::Zero(rows)};
    forEachError(*windows_, window, trajectory, [&](Eigen::Index row, std::size_t channel, double, double error) {
        const double scale = lenience * scales_[channel];
        const double soft = softness(error / scale);
        result.cost += shares_[channel] * sampleCost(soft);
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

double WindowLoss::cost(std::span<const Trajectory> trajectories) const {
    double sum = 0;
    for (std::size_t window = 0; window < trajectories.size(); ++window)
        forEachError(
            *windows_, window, trajectories[window], [&](Eigen::Index, std::size_t channel, double, double error) {
                sum += shares_[channel] *
                       sampleCost(softness(error / (lenienceOf(windows_->episodes[window]) * scales_[channel])));
            });
    for (std::size_t window = 0; window < trajectories.size(); ++window)
        forEachChange(*windows_, window, trajectories[window], [&](Eigen::Index, std::size_t channel, double change) {
            sum += changeShare * sampleCost(softness(change / changeScales_[channel]));
        });
    return sum;
}

NormalEquations WindowLoss::lineariseChanges(std::size_t window, const Trajectory& trajectory,
                                             const Eigen::MatrixXf& jacobian) const {
    std::vector<Eigen::Index> rows;
    Eigen::VectorXd weights(jacobian.rows());
    Eigen::VectorXd changes(jacobian.rows());
    double cost = 0;
    forEachChange(*windows_, window, trajectory, [&](Eigen::Index row, std::size_t channel, double change) {
        const double soft = softness(change / changeScales_[channel]);
        cost += changeShare * sampleCost(soft);
        weights[std::ssize(rows)] = std::sqrt(changeShare / soft) / changeScales_[channel];
        changes[std::ssize(rows)] = weights[std::ssize(rows)] * change;
        rows.push_back(row);
    });
    const Eigen::MatrixXd weighted =
        Eigen::MatrixXd::NullaryExpr(std::ssize(rows), jacobian.cols(), [&](Eigen::Index i, Eigen::Index column) {
            return weights[i] * (jacobian(rows[i], column) - jacobian(rows[i] - changeLag, column));
        });
    NormalEquations model(weighted, changes.head(std::ssize(rows)));
    model.cost = cost;
    return model;
}

std::vector<NormalEquations> WindowLoss::linearise(std::span<const Trajectory> trajectories, const Jacobians& jacobians,
                                                   std::span<const int> foldOf) const {
    std::vector<NormalEquations> byWindow(trajectories.size());
    parallelFor(byWindow.size(), [&](std::size_t window) {
        const Residuals r = residuals(window, trajectories[window]);
        const Eigen::MatrixXd weighted = r.weight.asDiagonal() * jacobians[window].cast<double>();
        byWindow[window] = NormalEquations(weighted, r.weight.cwiseProduct(r.error));
        const NormalEquations changes = lineariseChanges(window, trajectories[window], jacobians[window]);
        byWindow[window] += changes;
        if (!byWindow[window].hessian.diagonal().allFinite())
            byWindow[window] = NormalEquations(weighted.cols()); // a run that blew up shows no way back
        byWindow[window].cost = r.cost + changes.cost;
    });
    const int count = foldOf.empty() ? 1 : *std::max_element(foldOf.begin(), foldOf.end()) + 1;
    std::vector<NormalEquations> folds(count, NormalEquations(jacobians.front().cols()));
    for (std::size_t window = 0; window < byWindow.size(); ++window)
        folds[foldOf.empty() ? 0 : foldOf[window]] += byWindow[window];
    return folds;
}

} // namespace twintrack
