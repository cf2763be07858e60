#include "engine/estimation/tyre/network_fit.h"

#include "engine/estimation/tyre/network_problem.h"

#include <random>

namespace twintrack {
namespace {

/// Weight decay for each point. Between sweeps nothing else holds the network, and large weights swing wildly there.
constexpr double decayPerPoint = 1e-7;

/// A network that maps the points' range to ±1, and ignores what they do not vary.
NetworkTyre networkScaledTo(std::span<const RigPoint> points) {
    NetworkTyre network;
    network.range = rangeOf(points);
    network.gain.fill(1);
    const auto lowest = network.scaled(network.range.lowest);
    const auto highest = network.scaled(network.range.highest);
    const RigCoverage coverage = coverageOf(points);
    const std::array varies{coverage.load, coverage.slipRatio || coverage.combined,
                            coverage.slipAngle || coverage.combined, coverage.camber};
    for (std::size_t i = 0; i < varies.size(); ++i) {
        network.centre[i] = (lowest[i] + highest[i]) / 2;
        network.gain[i] = varies[i] && highest[i] > lowest[i] ? 2 / (highest[i] - lowest[i]) : 0;
    }
    for (std::size_t o = 0; o < tyreForces.size(); ++o)
        network.trained[o] = std::ranges::any_of(
            points, [&](const RigPoint& point) { return !std::isnan(point.forces.*tyreForces[o]); });
    return network;
}

struct NetworkStart {
    Eigen::VectorXd weights;
    Eigen::VectorXd best;
    double bestError = infinity; ///< on the validation points
};

NetworkStart randomStart(std::mt19937& random) {
    NetworkStart start{Eigen::VectorXd(NetworkProblem::weightCount)};
    // Forces bend sharply with slip, and only a little with load and camber.
    constexpr std::array hiddenSize{0.2, 2.0, 2.0, 0.1, 1.0};
    for (Eigen::Index k = 0; k < start.weights.size(); ++k) {
        const double uniform = 2.0 * static_cast<double>(random()) / std::mt19937::max() - 1;
        start.weights[k] = uniform * (k < NetworkProblem::hiddenWeights ? hiddenSize[k % hiddenSize.size()] : 0.2);
    }
    start.best = start.weights;
    return start;
}

} // namespace

NetworkFit fitNetwork(std::span<const RigPoint> training, std::span<const RigPoint> validation,
                      const NetworkFitOptions& options, const Job& job) {
    NetworkTyre network = networkScaledTo(training);
    NetworkProblem fitted(network, training);
    NetworkProblem watched(network, validation.empty() ? training : validation);
    const double decay = decayPerPoint * static_cast<double>(training.size());
    const Eigen::VectorXd unbounded = Eigen::VectorXd::Constant(NetworkProblem::weightCount, infinity);
    const LeastSquaresProblem problem{
        [&](const Eigen::VectorXd& weights) { return fitted.cost(weights) + decay * weights.squaredNorm() / 2; },
        [&](const Eigen::VectorXd& weights) {
            NormalEquations model = fitted.linearise(weights);
            model.cost += decay * weights.squaredNorm() / 2;
            model.gradient += decay * weights;
            model.hessian.diagonal().array() += decay;
            return model;
        },
        -unbounded, unbounded};

    int iterationsDone = 0;
    const auto train = [&](NetworkStart& start, int iterations) {
        int sinceBest = 0;
        const auto proceed = [&](const Eigen::VectorXd& weights) {
            job.throwIfCancelled();
            ++iterationsDone;
            if (const double error = watched.cost(weights); error < start.bestError) {
                start.best = weights;
                start.bestError = error;
                sinceBest = 0;
            }
            return ++sinceBest <= options.patience;
        };
        start.weights = minimise(problem, start.weights, {iterations, 1e-7, 0.1, proceed}).solution;
    };

    std::mt19937 random(options.seed);
    std::vector<NetworkStart> starts;
    for (int i = 0; i < options.starts; ++i) {
        train(starts.emplace_back(randomStart(random)), options.trialIterations);
        job.report(0.4 * (i + 1) / options.starts);
    }
    std::ranges::sort(starts, {}, &NetworkStart::bestError);
    starts.resize(std::min(options.starts, options.finalists));
    for (std::size_t i = 0; i < starts.size(); ++i) {
        train(starts[i], options.maxIterations - options.trialIterations);
        job.report(0.4 + 0.6 * static_cast<double>(i + 1) / static_cast<double>(starts.size()));
    }

    network.setWeights(
        {std::ranges::min_element(starts, {}, &NetworkStart::bestError)->best.data(), NetworkProblem::weightCount});
    return {network, iterationsDone};
}

} // namespace twintrack
