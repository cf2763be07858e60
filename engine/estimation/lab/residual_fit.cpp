#include "engine/estimation/lab/residual_fit.h"

#include "engine/core/parallel.h"
#include "engine/evaluation/lab/lab_score.h"

namespace twintrack::lab {

Eigen::MatrixXd jacobianOf(const Residuals& residuals, const Eigen::VectorXd& x, const Eigen::VectorXd& atX,
                           const Eigen::VectorXd& upper, double step, const Job& job) {
    Eigen::MatrixXd jacobian(atX.size(), x.size());
    parallelFor(x.size(), [&](std::size_t column) {
        job.throwIfCancelled();
        const auto i = static_cast<Eigen::Index>(column);
        const double change = x[i] + step < upper[i] ? step : -step;
        jacobian.col(i) = (residuals(x + change * Eigen::VectorXd::Unit(x.size(), i)) - atX) / change;
    });
    return jacobian;
}

ParameterTable fitTable(const ParameterSpace& space, const Residuals& residuals, int iterations, const Job& job) {
    constexpr double step = 2e-3; // spreads; well above the rounding of a trajectory's floats
    LeastSquaresProblem problem{.lower = space.coordinatesOf(&Parameter::lower),
                                .upper = space.coordinatesOf(&Parameter::upper)};
    problem.cost = [&](const Eigen::VectorXd& x) { return residuals(x).squaredNorm() / 2 + space.priorAt(x).cost; };
    problem.linearise = [&](const Eigen::VectorXd& x) {
        const Eigen::VectorXd errors = residuals(x);
        return NormalEquations(jacobianOf(residuals, x, errors, problem.upper, step, job), errors) += space.priorAt(x);
    };
    const LeastSquaresOptions options{.maxIterations = iterations, .relativeGain = 1e-3, .initialDamping = 0.1};
    return space.tableAt(minimise(problem, space.coordinatesOf(), options, job).solution);
}

Eigen::VectorXd velocityErrors(const Model& model, std::span<const Window> windows, const Triple<double>& weights) {
    constexpr double cap = 10; // standard deviations
    std::vector<double> errors;
    for (const Window& window : windows) {
        const Prediction states = predict(model, window);
        for (std::size_t step = 1; step < states.size(); ++step) {
            const Triple<double> v{states[step].vx, states[step].vy, states[step].yawRate};
            for (std::size_t c = 0; c < v.size(); ++c)
                if (const double measured = window.measured[step][c]; weights[c] > 0 && !std::isnan(measured))
                    errors.push_back(std::isnan(v[c]) ? cap : std::clamp((v[c] - measured) * weights[c], -cap, cap));
        }
    }
    return Eigen::Map<Eigen::VectorXd>(errors.data(), std::ssize(errors));
}

ParameterTable fitToWindows(const ParameterTable& start, const std::function<Model(std::span<const double>)>& modelOf,
                            std::span<const Window> windows, const Triple<double>& weights, int iterations,
                            const Job& job) {
    const ParameterSpace space(start);
    const auto errorsAt = [&](const Eigen::VectorXd& x) {
        return velocityErrors(modelOf(space.valuesAt(x)), windows, weights);
    };
    const Eigen::VectorXd first = errorsAt(space.coordinatesOf());
    const double scale = std::sqrt(period * static_cast<double>(first.size()) / (first.squaredNorm() + 1e-12));
    return fitTable(
        space, [&](const Eigen::VectorXd& x) -> Eigen::VectorXd { return scale * errorsAt(x); }, iterations, job);
}

} // namespace twintrack::lab
