#include "engine/estimation/least_squares.h"

#include "engine/core/statistics.h"

#include <Eigen/Cholesky>
#include <cblas.h>
#include <fmt/core.h>

#include <stdexcept>

namespace twintrack {
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;
namespace {

/// BLAS picks its instruction set at run time. The caller owns the threads.
void prepareBlas() {
    [[maybe_unused]] static const bool singleThreaded = (openblas_set_num_threads(1), true);
}

void validate(const LeastSquaresProblem& problem, const VectorXd& start, const LeastSquaresOptions& options) {
    if (options.maxIterations < 1)
        throw std::invalid_argument(fmt::format("maxIterations is {}, but must be at least 1", options.maxIterations));
    if (!(options.initialDamping > 0))
        throw std::invalid_argument(fmt::format("initialDamping is {}, but must be positive", options.initialDamping));
    if (problem.lower.size() != start.size() || problem.upper.size() != start.size() ||
        !(problem.lower.array() <= problem.upper.array()).all())
        throw std::invalid_argument("each variable needs a lower bound that is at most its upper bound");
    if (problem.gradient && options.curvature.rows() != start.size())
        throw std::invalid_argument("a problem with only a gradient needs a curvature to start from");
}

double typicalCurvature(const NormalEquations& model) {
    const VectorXd diagonal = model.hessian.diagonal();
    return median({diagonal.begin(), diagonal.end()}) + 1e-9 * diagonal.mean() + 1e-30;
}

/// Moves the model by `step`, to where the gradient is this one. Powell's damping keeps the matrix positive definite.
void followByBfgs(NormalEquations& model, const VectorXd& step, VectorXd gradient) {
    const VectorXd expected = model.hessian * step;
    VectorXd change = gradient - model.gradient;
    const double expectedCurvature = step.dot(expected);
    const double curvature = step.dot(change);
    model.gradient = std::move(gradient);
    if (!(expectedCurvature > 0))
        return;
    if (constexpr double least = 0.2; curvature < least * expectedCurvature)
        change += (1 - (1 - least) * expectedCurvature / (expectedCurvature - curvature)) * (expected - change);
    model.hessian +=
        change * change.transpose() / step.dot(change) - expected * expected.transpose() / expectedCurvature;
}

} // namespace

NormalEquations::NormalEquations(Index size) : gradient(VectorXd::Zero(size)), hessian(MatrixXd::Zero(size, size)) {}

NormalEquations::NormalEquations(const MatrixXd& jacobian, const VectorXd& residuals)
    : NormalEquations(jacobian.cols()) {
    prepareBlas();
    cost = residuals.squaredNorm() / 2;
    if (jacobian.size() == 0)
        return;
    const int rows = static_cast<int>(jacobian.rows());
    const int columns = static_cast<int>(jacobian.cols());
    gradient = jacobian.transpose() * residuals;
    cblas_dsyrk(CblasColMajor, CblasLower, CblasTrans, columns, rows, 1, jacobian.data(), rows, 0, hessian.data(),
                columns);
    hessian.triangularView<Eigen::StrictlyUpper>() = hessian.transpose();
}

NormalEquations& NormalEquations::operator+=(const NormalEquations& other) {
    cost += other.cost;
    gradient += other.gradient;
    hessian += other.hessian;
    return *this;
}

NormalEquations& NormalEquations::operator-=(const NormalEquations& other) {
    cost -= other.cost;
    gradient -= other.gradient;
    hessian -= other.hessian;
    return *this;
}

double NormalEquations::costAfter(const VectorXd& step) const {
    prepareBlas();
    VectorXd slope = gradient; // midway
    if (const int size = static_cast<int>(step.size()); size > 0)
        cblas_dgemv(CblasColMajor, CblasNoTrans, size, size, 0.5, hessian.data(), size, step.data(), 1, 1, slope.data(),
                    1);
    return cost + step.dot(slope);
}

MatrixXd inverseOf(const MatrixXd& matrix) {
    return matrix.llt().solve(MatrixXd::Identity(matrix.rows(), matrix.cols()));
}

VectorXd boundedStep(const NormalEquations& model, double damping, const VectorXd& lower, const VectorXd& upper) {
    std::vector<Index> free;
    for (Index i = 0; i < lower.size(); ++i)
        if (!(lower[i] >= 0 && model.gradient[i] >= 0) && !(upper[i] <= 0 && model.gradient[i] <= 0))
            free.push_back(i);
    VectorXd step = VectorXd::Zero(lower.size());
    while (!free.empty()) {
        step(free).setZero();
        MatrixXd damped = model.hessian(free, free);
        damped.diagonal().array() += damping;
        const VectorXd pull = -(model.gradient + model.hessian * step);
        const VectorXd solved = damped.llt().solve(VectorXd(pull(free)));
        step(free) = solved;
        if (std::erase_if(free, [&](Index i) { return step[i] < lower[i] || step[i] > upper[i]; }) == 0)
            break;
        step = step.cwiseMax(lower).cwiseMin(upper);
    }
    return step;
}

LeastSquaresSummary minimise(const LeastSquaresProblem& problem, const VectorXd& start,
                             const LeastSquaresOptions& options, const Job& job) {
    validate(problem, start, options);
    constexpr int maxRejections = 12;
    LeastSquaresSummary summary{start.cwiseMax(problem.lower).cwiseMin(problem.upper)};
    summary.damping = options.initialDamping;
    VectorXd& x = summary.solution;
    summary.cost = problem.cost(x);
    NormalEquations model;
    model.hessian = options.curvature;
    const auto stop = [&](StopReason reason) {
        summary.curvature = std::move(model.hessian);
        summary.reason = reason;
        return summary;
    };
    if (!std::isfinite(summary.cost))
        return stop(StopReason::NotFinite);
    if (x.size() == 0)
        return stop(StopReason::Converged);

    double damping = 0;
    VectorXd step;
    for (int smallGains = 0; summary.iterations < options.maxIterations;) {
        if (!problem.gradient)
            model = problem.linearise(x);
        else if (summary.iterations == 0)
            model.gradient = problem.gradient(x);
        else
            followByBfgs(model, step, problem.gradient(x));
        if (!model.gradient.allFinite() || !model.hessian.allFinite())
            return stop(StopReason::NotFinite);
        const double curvature = typicalCurvature(model);
        if (summary.iterations++ == 0)
            damping = options.initialDamping * curvature;

        double cost = 0;
        for (int rejections = 0;; damping *= 4 + 2 * rejections++) {
            if (rejections == maxRejections)
                return stop(StopReason::NoFurtherGain);
            job.throwIfCancelled();
            step = boundedStep(model, damping, problem.lower - x, problem.upper - x);
            cost = problem.cost((x + step).cwiseMax(problem.lower).cwiseMin(problem.upper));
            if (cost < summary.cost)
                break;
        }
        const double gain = summary.cost - cost;
        // Nielsen's rule: damp less, the better the model foretold the gain.
        const double agreement = std::clamp(gain / std::max(model.cost - model.costAfter(step), 1e-300), 0.0, 1.0);
        damping *= std::max(0.2, 1 - std::pow(2 * agreement - 1, 3));
        summary.damping = damping / curvature;
        smallGains = gain < options.relativeGain * summary.cost ? smallGains + 1 : 0;
        x = (x + step).cwiseMax(problem.lower).cwiseMin(problem.upper);
        summary.cost = cost;

        job.report(static_cast<double>(summary.iterations) / options.maxIterations, summary.cost);
        if (options.proceed && !options.proceed(x))
            return stop(StopReason::Asked);
        if (smallGains == 2)
            return stop(StopReason::Converged);
    }
    return stop(StopReason::IterationLimit);
}

} // namespace twintrack
