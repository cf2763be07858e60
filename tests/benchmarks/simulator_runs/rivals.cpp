#include "tests/benchmarks/simulator_runs/rivals.h"

#include "engine/estimation/least_squares.h"

namespace twintrack::bench {

void fitByDifferences(const Errors& errorsAt, Eigen::VectorXd x, const Eigen::VectorXd& lower,
                      const Eigen::VectorXd& upper, bool secant) {
    constexpr double probe = 0.03;
    constexpr int patience = 4; // rejected steps in a row
    Eigen::VectorXd errors = errorsAt(x);
    Eigen::MatrixXd jacobian(errors.size(), x.size());
    double radius = 0.6;
    while (true) {
        for (Eigen::Index i = 0; i < x.size(); ++i) {
            const double change = x[i] + probe <= upper[i] ? probe : -probe;
            jacobian.col(i) = (errorsAt(x + change * Eigen::VectorXd::Unit(x.size(), i)) - errors) / change;
        }
        radius = std::max(radius, 0.1);
        for (int rejected = 0; rejected < patience;) {
            const NormalEquations model(jacobian, errors);
            Eigen::VectorXd step;
            for (int power = 0; power < 60 && (power == 0 || step.lpNorm<Eigen::Infinity>() > radius); ++power)
                step = boundedStep(model, 0.1 * std::pow(2, power), lower - x, upper - x);
            const Eigen::VectorXd there = errorsAt(x + step);
            const bool better = there.norm() < errors.norm();
            if (secant)
                jacobian += (there - errors - jacobian * step) * step.transpose() / (step.squaredNorm() + 1e-12);
            radius =
                better ? std::max(radius, 1.5 * step.lpNorm<Eigen::Infinity>()) : 0.5 * step.lpNorm<Eigen::Infinity>();
            rejected = better ? (secant ? 0 : patience) : rejected + 1;
            if (better) {
                x += step;
                errors = there;
            }
        }
    }
}

} // namespace twintrack::bench
