#include "engine/estimation/single_track_fit.h"

#include "engine/simulation/car_simulators.h"

namespace twintrack {
namespace {

/// JᵀJ of the loss, from evenly spread windows. Margin replays add next to nothing to it.
Eigen::MatrixXd roughCurvature(const ParameterSpace& space, const Eigen::VectorXd& x, const WindowSet& windows,
                               const WindowLoss& loss, const Job& job) {
    constexpr std::size_t most = 96;
    const auto count = static_cast<std::size_t>(std::ranges::count(windows.episodes, 1, &Episode::rearGrip));
    const WindowSet sample = windows.thinned(most, count);
    const Linearisation there = lineariseSingleTrack(space, {&x, 1}, sample, {}, job);
    return loss.over(sample).linearise(there.trajectories, there.jacobians).front().hessian * count / sample.size();
}

std::vector<double> fitOnJacobians(const ParameterSpace& space, const WindowSet& windows, int maxIterations,
                                   double enough, const Job& job) {
    const WindowModel model{
        [&](const Eigen::VectorXd& x) { return singleTrackSimulator().run(space.valuesAt(x), windows.episodes, job); },
        [&](const Eigen::VectorXd& x) { return lineariseSingleTrack(space, {&x, 1}, windows, {}, job); },
        [&](const Eigen::VectorXd& x) { return space.priorAt(x); }, space.coordinatesOf(&Parameter::lower),
        space.coordinatesOf(&Parameter::upper)};
    return space.valuesAt(fitWindowModel(model, space.coordinatesOf(), windows, maxIterations, enough, job));
}

/// Empty unless it has all of these slots.
Eigen::MatrixXd partOf(const Curvature* known, std::span<const int> slots) {
    if (known == nullptr || !std::ranges::includes(known->slots, slots))
        return {};
    std::vector<Eigen::Index> places;
    places.reserve(slots.size());
    for (const int index : slots)
        places.push_back(std::ranges::lower_bound(known->slots, index) - known->slots.begin());
    return known->matrix(places, places);
}

} // namespace

Eigen::VectorXd fitWindowModel(const WindowModel& model, Eigen::VectorXd x, const WindowSet& windows, int maxIterations,
                               double enough, const Job& job) {
    WindowLoss loss(windows, model.simulate(x));
    const LeastSquaresProblem problem{
        [&](const Eigen::VectorXd& at) { return loss.cost(model.simulate(at)) + model.prior(at).cost; },
        [&](const Eigen::VectorXd& at) {
            const Linearisation there = model.linearise(at);
            return loss.linearise(there.trajectories, there.jacobians).front() += model.prior(at);
        },
        model.lower, model.upper};

    // The channels' weights follow their errors, in rounds of a few iterations.
    constexpr int iterationsPerRound = 4;
    LeastSquaresOptions options{.maxIterations = iterationsPerRound, .relativeGain = enough, .initialDamping = 0.1};
    for (int done = 0; done < maxIterations;) {
        job.report(static_cast<double>(done) / maxIterations, loss.relativeError());
        const double before = problem.cost(x);
        const LeastSquaresSummary summary = minimise(problem, x, options, Job(job.stopToken(), {}));
        x = summary.solution;
        loss = WindowLoss(windows, model.simulate(x));
        done += iterationsPerRound;
        options.initialDamping = summary.damping;
        if (!(before - summary.cost > enough * summary.iterations * before))
            break;
    }
    job.report(1, loss.relativeError());
    return x;
}

std::vector<double> fitSingleTrack(const ParameterTable& table, const WindowSet& windows, int rounds, double enough,
                                   const Job& job, Curvature* known) {
    const ParameterSpace space(table);
    if (constexpr std::size_t fewWindows = 24; windows.size() <= fewWindows)
        return fitOnJacobians(space, windows, 4 * std::max(rounds, 2), enough / 4, job);
    // With few parameters the Jacobian costs little more than the gradient, and thoroughness is cheap.
    const bool few = space.size() <= Eigen::Index{4} * columnsPerPass;
    const double greatChange = few ? 0.02 : 0.15; // of the cost
    enough /= few ? 4 : 1;
    Eigen::VectorXd x = space.coordinatesOf();
    SimulatorRun last;
    const auto motionAt = [&](const Eigen::VectorXd& at) -> const std::vector<Trajectory>& {
        if (last.trajectories.empty() || at != last.x)
            last = {at, singleTrackSimulator().run(space.valuesAt(at), windows.episodes, job)};
        return last.trajectories;
    };
    WindowLoss loss(windows, motionAt(x));
    const LeastSquaresProblem problem{
        .cost = [&](const Eigen::VectorXd& at) { return loss.cost(motionAt(at)) + space.priorAt(at).cost; },
        .lower = space.coordinatesOf(&Parameter::lower),
        .upper = space.coordinatesOf(&Parameter::upper),
        .gradient = [&](const Eigen::VectorXd& at) -> Eigen::VectorXd {
            return gradientOfSingleTrack(space, at, windows, loss, motionAt(at), false, job) +
                   space.priorAt(at).gradient;
        }};

    LeastSquaresOptions options{.maxIterations = 8,
                                .relativeGain = enough / 4,
                                .initialDamping = 0.1,
                                .curvature = partOf(known, space.free())};
    double gain = 1;
    for (int round = 0; round < rounds && gain > enough; ++round) {
        job.report(static_cast<double>(round) / rounds, loss.relativeError());
        if (round == 0 ? options.curvature.size() == 0 : gain > greatChange)
            options.curvature = roughCurvature(space, x, windows, loss, job) + space.priorAt(x).hessian;
        const double before = problem.cost(x);
        LeastSquaresSummary summary = minimise(problem, x, options, Job(job.stopToken(), {}));
        x = summary.solution;
        gain = 1 - summary.cost / before;
        loss = WindowLoss(windows, motionAt(x)); // the channels' weights follow their errors
        options.initialDamping = summary.damping;
        options.curvature = std::move(summary.curvature);
    }
    job.report(1, loss.relativeError());
    if (known != nullptr)
        *known = {{space.free().begin(), space.free().end()}, std::move(options.curvature)};
    return space.valuesAt(x);
}

} // namespace twintrack
