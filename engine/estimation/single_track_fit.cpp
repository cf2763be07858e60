#include "engine/estimation/single_track_fit.h"

#include "engine/estimation/guide.h"
#include "engine/simulation/car_simulators.h"

namespace twintrack {

std::vector<double> fitSingleTrack(const ParameterTable& table, const WindowSet& windows, int maxIterations,
                                   double enough, const Job& job) {
    const ParameterSpace space(table);
    const auto simulate = [&](const Eigen::VectorXd& x) {
        return singleTrackSimulator().run(space.valuesAt(x), windows.episodes, job);
    };
    Eigen::VectorXd x = space.coordinatesOf();
    WindowLoss loss(windows, simulate(x));
    const LeastSquaresProblem problem{
        [&](const Eigen::VectorXd& at) { return loss.cost(simulate(at)) + space.priorAt(at).cost; },
        [&](const Eigen::VectorXd& at) {
            const Linearisation model = lineariseSingleTrack(space, {&at, 1}, windows, {}, job);
            return loss.linearise(model.trajectories, model.jacobians).front() += space.priorAt(at);
        },
        space.coordinatesOf(&Parameter::lower), space.coordinatesOf(&Parameter::upper)};

    // The channels' weights follow their errors, in rounds of a few iterations.
    constexpr int iterationsPerRound = 4;
    LeastSquaresOptions options{.maxIterations = iterationsPerRound, .relativeGain = enough, .initialDamping = 0.1};
    for (int done = 0; done < maxIterations;) {
        job.report(static_cast<double>(done) / maxIterations, loss.relativeError());
        const double before = problem.cost(x);
        const LeastSquaresSummary summary = minimise(problem, x, options, Job(job.stopToken(), {}));
        x = summary.solution;
        loss = WindowLoss(windows, simulate(x));
        done += iterationsPerRound;
        options.initialDamping = summary.damping;
        if (!(before - summary.cost > enough * summary.iterations * before))
            break;
    }
    job.report(1, loss.relativeError());
    return space.valuesAt(x);
}

} // namespace twintrack
