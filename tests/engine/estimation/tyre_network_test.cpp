#include "engine/estimation/tyre/network_problem.h"
#include "tests/support/rig_data.h"

#include <gtest/gtest.h>

namespace twintrack {
namespace {

/// At weights that fit exactly, JᵀJ is the true second derivative, so differences of the gradient must give it.
TEST(NetworkProblem, NormalEquationsMatchDifferences) {
    NetworkTyre network{.centre = {4000, 0, 0, 0}, .gain = {5e-4, 0.4, 0.4, 20}, .trained = {true, true}};
    Eigen::VectorXd weights(NetworkProblem::weightCount);
    for (Eigen::Index k = 0; k < weights.size(); ++k)
        weights[k] = std::sin(static_cast<double>(k * k));
    network.setWeights({weights.data(), static_cast<std::size_t>(weights.size())});
    std::vector<RigPoint> points;
    for (const TyreInput& input : test::rigProgramme()) {
        points.push_back({input, network.forces(input)});
        if (points.size() % 5 < 2)
            points.back().forces.*tyreForces.at(points.size() % 5) = notANumber;
    }
    NetworkProblem problem(network, points);
    EXPECT_NEAR(problem.cost(weights), 0, 1e-20);

    const NormalEquations exact = problem.linearise(weights);
    const Eigen::VectorXd elsewhere = weights * 1.1;
    const Eigen::VectorXd gradient = problem.linearise(elsewhere).gradient;
    for (Eigen::Index k = 0; k < weights.size(); ++k) {
        const Eigen::VectorXd step = 1e-6 * Eigen::VectorXd::Unit(weights.size(), k);
        EXPECT_NEAR((problem.cost(elsewhere + step) - problem.cost(elsewhere - step)) / 2e-6, gradient[k], 1e-5);
        const Eigen::VectorXd column =
            (problem.linearise(weights + step).gradient - problem.linearise(weights - step).gradient) / 2e-6;
        EXPECT_LT((column - exact.hessian.col(k)).norm(), 1e-5);
    }
}

} // namespace
} // namespace twintrack
