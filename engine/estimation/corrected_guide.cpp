#include "engine/estimation/corrected_guide.h"

#include "engine/core/parallel.h"

namespace twintrack {
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;
namespace {

/// K, for these offsets in logarithms.
MatrixXd weightsOfRuns(const MatrixXd& offsets, double roughness, double curvature) {
    MatrixXd spread = offsets * offsets.transpose();
    spread.diagonal().array() += roughness * roughness + (curvature * spread.diagonal().array()).square();
    return inverseOf(spread);
}

} // namespace

VectorXd logPerCoordinate(const ParameterSpace& space) {
    return VectorXd::NullaryExpr(
        space.size(), [&](Index i) { return space.parameter(i).logarithmic ? space.parameter(i).spread : 0.25; });
}

Jacobians changeBetween(const SimulatorRun& base, const SimulatorRun& other, std::span<const Role> outputs) {
    Jacobians change;
    for (std::size_t window = 0; window < base.trajectories.size(); ++window)
        change.emplace_back(samplesOf(other.trajectories[window], outputs) -
                            samplesOf(base.trajectories[window], outputs));
    return change;
}

CorrectedGuide::CorrectedGuide(const ParameterSpace& space, const LocalGuide& guide, const WindowLoss& loss,
                               const SimulatorRun& best, std::span<const SimulatorRun> others)
    : guide_(guide), loss_(loss), best_(best), logs_(logPerCoordinate(space)), offsets_(others.size(), space.size()) {
    Jacobians changes; // a column for each other run
    for (const Eigen::MatrixXf& jacobian : guide.jacobians) {
        changes.emplace_back(jacobian.rows(), others.size());
        correction_.emplace_back(Eigen::MatrixXf::Zero(jacobian.rows(), jacobian.cols()));
    }
    if (others.empty())
        return;
    parallelFor(others.size(), [&](std::size_t other) {
        const auto column = static_cast<Index>(other);
        offsets_.row(column) = others[other].x - best.x;
        const Jacobians change = changeBetween(best, others[other], loss.outputs());
        for (std::size_t window = 0; window < change.size(); ++window)
            changes[window].col(column) = change[window];
    });
    if (guide.changeAfter)
        correctBending(std::move(changes));
    else
        correctLinear(std::move(changes));
}

void CorrectedGuide::correctLinear(Jacobians changes) {
    const Index size = offsets_.cols();
    const Index count = offsets_.rows();
    Jacobians& both = changes; // [J Y]
    parallelFor(both.size(), [&](std::size_t window) {
        both[window] =
            (Eigen::MatrixXf(both[window].rows(), size + count) << guide_.jacobians[window], both[window]).finished();
    });
    const MatrixXd products = loss_.linearise(best_.trajectories, both).front().hessian;
    const MatrixXd s = offsets_ * logs_.asDiagonal();
    const MatrixXd k = weightsOfRuns(s, 0.02, 1.5);

    // Gains g minimise the K-weighted misfit of Y to J diag(g) Sᵀ, plus a ridge on each column's own change.
    constexpr double ridge = 0.1;
    const MatrixXd jj = products.topLeftCorner(size, size);
    MatrixXd normal = jj.cwiseProduct(offsets_.transpose() * k * offsets_);
    const VectorXd misfit =
        products.topRightCorner(size, count).cwiseProduct(offsets_.transpose() * k).rowwise().sum() -
        normal.rowwise().sum();
    normal.diagonal() += ridge * (jj.diagonal().cwiseQuotient(logs_.cwiseAbs2()).array() + 1).matrix();
    const VectorXd gains = (1 + (inverseOf(normal) * misfit).array()).max(0.05).min(4);

    const Eigen::MatrixXf shares = (k * s * logs_.asDiagonal()).cast<float>();
    const Eigen::MatrixXf gained = (gains.asDiagonal() * offsets_.transpose()).cast<float>();
    const Eigen::VectorXf excess = gains.cast<float>().array() - 1;
    parallelFor(both.size(), [&](std::size_t window) {
        const Eigen::MatrixXf& jacobian = guide_.jacobians[window];
        correction_[window] =
            jacobian * excess.asDiagonal() + (both[window].rightCols(count) - jacobian * gained) * shares;
    });
}

/// In each second of each channel, a miss is laid to the parameters that have most effect there.
void CorrectedGuide::correctBending(Jacobians changes) {
    Jacobians& misses = changes;
    parallelFor(offsets_.rows(), [&](std::size_t other) {
        const auto column = static_cast<Index>(other);
        const Jacobians expected = guide_.changeAfter(offsets_.row(column));
        for (std::size_t window = 0; window < misses.size(); ++window)
            misses[window].col(column) -= expected[window];
    });
    constexpr Index block = 12;
    constexpr double leastBlame = 0.1;
    constexpr double roughness = 0.01;
    constexpr double curvature = 2;
    parallelFor(misses.size(), [&](std::size_t window) {
        const Eigen::MatrixXf& slopes = guide_.jacobians[window];
        const Index times = slopes.rows() / std::ssize(loss_.outputs());
        for (Index channel = 0; channel < slopes.rows(); channel += times)
            for (Index first = 0; first < times; first += block) {
                const Index from = std::max<Index>(first - block / 2, 0);
                const VectorXd sizes = slopes.middleRows(channel + from, std::min(2 * block, times - from))
                                           .colwise()
                                           .norm()
                                           .cast<double>()
                                           .transpose()
                                           .cwiseQuotient(logs_);
                const VectorXd blame = (sizes / (sizes.maxCoeff() + 1e-30)).cwiseMax(leastBlame).cwiseProduct(logs_);
                const MatrixXd s = offsets_ * blame.asDiagonal();
                const Index count = std::min(block, times - first);
                correction_[window].middleRows(channel + first, count) =
                    misses[window].middleRows(channel + first, count) *
                    (weightsOfRuns(s, roughness, curvature) * s * blame.asDiagonal()).cast<float>();
            }
    });
}

std::vector<Trajectory> CorrectedGuide::trajectoriesAfter(const VectorXd& step) const {
    const Jacobians expected = guide_.changeAfter(step);
    std::vector<Trajectory> trajectories = best_.trajectories;
    for (std::size_t window = 0; window < trajectories.size(); ++window) {
        const Eigen::VectorXf change = expected[window] + correction_[window] * step.cast<float>();
        const Index times = change.size() / std::ssize(loss_.outputs());
        for (Index row = 0; row < change.size(); ++row)
            trajectories[window][(row % times + 1) * residualStride][outputOf(loss_.outputs()[row / times])] +=
                change[row];
    }
    return trajectories;
}

Jacobians CorrectedGuide::jacobiansAfter(const VectorXd& step) const {
    Jacobians corrected = guide_.jacobiansAfter && !step.isZero(0) ? guide_.jacobiansAfter(step) : guide_.jacobians;
    for (std::size_t window = 0; window < corrected.size(); ++window)
        corrected[window] += correction_[window];
    return corrected;
}

} // namespace twintrack
