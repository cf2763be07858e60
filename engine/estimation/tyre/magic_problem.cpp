#include "engine/estimation/tyre/magic_problem.h"

#include "engine/core/numbers/dual.h"
#include "engine/estimation/least_squares.h"
#include "engine/vehicle/tyre/magic_formula.h"

namespace twintrack {
namespace {

template <unsigned Force>
constexpr int coefficientCount =
    std::ranges::count_if(coefficientTable, [](const CoefficientInfo& info) { return info.has(Force); });

Eigen::VectorXd forceErrors(const MagicProblem& problem, const MagicTyre& tyre) {
    const auto formula = problem.force == &TyreForces::fx ? magicFx<double> : magicFy<double>;
    Eigen::VectorXd errors(problem.points.size());
    Eigen::Index row = 0;
    for (const RigPoint& point : problem.points)
        errors[row++] = formula(tyre, tyre.coefficients, point.input) - point.forces.*problem.force;
    return errors;
}

/// With respect to the free coefficients, each in units of its prior's spread.
template <int Width, class Formula>
NormalEquations differentiateForce(const MagicProblem& problem, const MagicTyre& tyre, Formula formula) {
    using Number = Dual<double, Width + Width % 2>; // whole pairs, which the compiler vectorises
    Coefficients<Number> coefficients;
    for (std::size_t i = 0; i < coefficientTable.size(); ++i)
        coefficients.values[i] = Number(tyre.coefficients.values[i]);
    for (std::size_t k = 0; k < problem.free.size(); ++k)
        coefficients.values[problem.free[k]].tangent[k] = coefficientTable[problem.free[k]].spread;

    Eigen::MatrixXd jacobian(problem.points.size(), problem.free.size());
    Eigen::VectorXd errors(problem.points.size());
    Eigen::Index row = 0;
    for (const RigPoint& point : problem.points) {
        const Number force = formula(tyre, coefficients, point.input);
        std::copy_n(force.tangent, problem.free.size(), jacobian.row(row).begin());
        errors[row++] = force.value - point.forces.*problem.force;
    }
    return {jacobian, errors};
}

NormalEquations lineariseForce(const MagicProblem& problem, const MagicTyre& tyre) {
    if (problem.force == &TyreForces::fx)
        return differentiateForce<coefficientCount<mf::fx>>(problem, tyre,
                                                            [](const auto&... all) { return magicFx(all...); });
    return differentiateForce<coefficientCount<mf::fy>>(problem, tyre,
                                                        [](const auto&... all) { return magicFy(all...); });
}

/// How many neighbouring errors count as one, from their correlation: a formula's misfit is smooth along a sweep.
double errorsPerIndependentOne(const Eigen::VectorXd& errors) {
    const Eigen::Index pairs = errors.size() - 1;
    const double correlation = errors.head(pairs).dot(errors.tail(pairs)) / (errors.squaredNorm() + 1e-300);
    const double bounded = std::clamp(correlation, 0.0, 0.98);
    return (1 + bounded) / (1 - bounded);
}

} // namespace

double MagicProblem::rmse(const MagicTyre& tyre) const {
    // fmin turns NaN into the worst error.
    return std::fmin(std::sqrt(forceErrors(*this, tyre).squaredNorm() / static_cast<double>(points.size())), infinity);
}

MagicTyre MagicProblem::solve(MagicTyre start, int iterations, const Job& job) const {
    const auto size = static_cast<Eigen::Index>(free.size());
    Eigen::VectorXd first(size);
    LeastSquaresProblem problem{.lower = first, .upper = first};
    for (Eigen::Index k = 0; k < size; ++k) {
        const CoefficientInfo& info = coefficientTable[free[k]];
        first[k] = (start.coefficients.values[free[k]] - info.typical) / info.spread;
        problem.lower[k] = (info.lower - info.typical) / info.spread;
        problem.upper[k] = (info.upper - info.typical) / info.spread;
    }
    const auto tyreAt = [&](const Eigen::VectorXd& x) -> const MagicTyre& {
        for (Eigen::Index k = 0; k < size; ++k)
            start.coefficients.values[free[k]] =
                coefficientTable[free[k]].typical + coefficientTable[free[k]].spread * x[k];
        return start;
    };

    // With the noise unknown, the most probable x minimises ln|r|² + P(x) / n, or |r|² exp(P(x) / n). The prior
    // P = Σ ν ln(1 + x² / ν) has heavy tails, since real property files hold values far from typical.
    constexpr double tails = 4;
    const auto count = static_cast<double>(points.size());
    const auto penalty = [&](const Eigen::VectorXd& x) {
        return std::exp(tails * (x.array().square() / tails).log1p().sum() / count);
    };
    problem.cost = [&](const Eigen::VectorXd& x) {
        return forceErrors(*this, tyreAt(x)).squaredNorm() / 2 * penalty(x);
    };
    problem.linearise = [&](const Eigen::VectorXd& x) {
        NormalEquations model = lineariseForce(*this, tyreAt(x));
        const Eigen::VectorXd pull = 2 * model.cost / count / (1 + x.array().square() / tails);
        model.gradient += pull.cwiseProduct(x);
        model.hessian.diagonal() += pull;
        const double factor = penalty(x);
        model.cost *= factor;
        model.gradient *= factor;
        model.hessian *= factor;
        return model;
    };
    const double exact = 1e-6 * start.nominalLoad;
    const auto proceed = [&](const Eigen::VectorXd& x) {
        job.throwIfCancelled();
        return rmse(tyreAt(x)) > exact;
    };
    return tyreAt(minimise(problem, first, {iterations, 1e-4, 1e-2, proceed}).solution);
}

void MagicProblem::assess(const MagicTyre& tyre, Certainties& certainties) const {
    // No rig resolves less than this, so exact data does not make a coefficient with no effect look well known.
    const double resolution = 1e-4 * tyre.nominalLoad;
    const Eigen::VectorXd errors = forceErrors(*this, tyre);
    const double degreesOfFreedom =
        std::max(1.0, static_cast<double>(points.size()) - static_cast<double>(free.size()));
    const double variance =
        errors.squaredNorm() / degreesOfFreedom * errorsPerIndependentOne(errors) + resolution * resolution;
    Eigen::MatrixXd information = lineariseForce(*this, tyre).hessian / variance;
    information.diagonal().array() += 1;
    const Eigen::VectorXd shareOfPrior = inverseOf(information).diagonal().cwiseSqrt();
    for (std::size_t k = 0; k < free.size(); ++k) {
        const CoefficientInfo& info = coefficientTable[free[k]];
        const double value = tyre.coefficients.values[free[k]];
        const double share = shareOfPrior[static_cast<Eigen::Index>(k)];
        const bool determined = share < 0.4 || (share < 0.7 && share * info.spread < 0.2 * std::abs(value));
        certainties.values[free[k]] = {share * info.spread, !determined,
                                       std::min(value - info.lower, info.upper - value) < 1e-6 * info.spread};
    }
}

} // namespace twintrack
