#include "engine/estimation/least_squares.h"

#include <gtest/gtest.h>

namespace twintrack {
namespace {

LeastSquaresProblem rosenbrock(double upperX) {
    const auto residuals = [](const Eigen::VectorXd& x) {
        return Eigen::Vector2d(10 * (x[1] - x[0] * x[0]), 1 - x[0]);
    };
    return {[=](const Eigen::VectorXd& x) { return residuals(x).squaredNorm() / 2; },
            [=](const Eigen::VectorXd& x) {
                return NormalEquations(Eigen::Matrix2d{{-20 * x[0], 10}, {-1, 0}}, residuals(x));
            },
            Eigen::Vector2d(-5, -5), Eigen::Vector2d(upperX, 5)};
}

TEST(LeastSquares, FindsTheFloorOfRosenbrocksValley) {
    const LeastSquaresSummary summary = minimise(rosenbrock(5), Eigen::Vector2d(-1.2, 1));
    EXPECT_NEAR(summary.solution[0], 1, 1e-6);
    EXPECT_NEAR(summary.solution[1], 1, 1e-6);
}

TEST(LeastSquares, EndsOnABoundWithTheOtherVariableOptimal) {
    const LeastSquaresSummary summary = minimise(rosenbrock(0.5), Eigen::Vector2d(-1.2, 1));
    EXPECT_DOUBLE_EQ(summary.solution[0], 0.5);
    EXPECT_NEAR(summary.solution[1], 0.25, 1e-4);
}

TEST(LeastSquares, FindsTheSameFromGradientsAndOneRoughMatrix) {
    for (const double upper : {5.0, 0.5}) {
        LeastSquaresProblem problem = rosenbrock(upper);
        const auto linearise = std::exchange(problem.linearise, {});
        problem.gradient = [&](const Eigen::VectorXd& x) { return linearise(x).gradient; };
        const Eigen::Vector2d start(-1.2, 1);
        EXPECT_THROW(minimise(problem, start), std::invalid_argument);
        const auto summary = minimise(
            problem, start, {.maxIterations = 200, .relativeGain = 1e-8, .curvature = linearise(start).hessian});
        EXPECT_NEAR(summary.solution[0], std::min(upper, 1.0), 1e-4);
        EXPECT_NEAR(summary.solution[1], std::pow(std::min(upper, 1.0), 2), 1e-4);
    }
}

TEST(LeastSquares, NamesACostThatIsNotFinite) {
    LeastSquaresProblem problem = rosenbrock(5);
    problem.cost = [](const Eigen::VectorXd&) { return std::nan(""); };
    EXPECT_EQ(minimise(problem, Eigen::Vector2d(0, 0)).reason, StopReason::NotFinite);
}

} // namespace
} // namespace twintrack
