#include "engine/estimation/single_track_fit.h"

#include "engine/simulation/car_simulators.h"

namespace twintrack {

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

std::vector<double> fitSingleTrack(const ParameterTable& table, const WindowSet& windows, int maxIterations,
                                   double enough, const Job& job) {
    const ParameterSpace space(table);
    const WindowModel model{
        [&](const Eigen::VectorXd& x) { return singleTrackSimulator().run(space.valuesAt(x), windows.episodes, job); },
        [&](const Eigen::VectorXd& x) { return lineariseSingleTrack(space, {&x, 1}, windows, {}, job); },
        [&](const Eigen::VectorXd& x) { return space.priorAt(x); }, space.coordinatesOf(&Parameter::lower),
        space.coordinatesOf(&Parameter::upper)};
    return space.valuesAt(fitWindowModel(model, space.coordinatesOf(), windows, maxIterations, enough, job));
}

} // namespace twintrack
