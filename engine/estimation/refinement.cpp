#include "engine/estimation/refinement.h"

#include "engine/core/parallel.h"

namespace twintrack {
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;
namespace {

struct SimulatorRun {
    VectorXd x;
    std::vector<Trajectory> trajectories;
};

class Refinement {
public:
    Refinement(const ParameterSpace& space, const Simulator& simulator, const WindowSet& windows, const Job& job)
        : space_(space), simulator_(simulator), windows_(windows), job_(job), best_(runAt(space.coordinatesOf())),
          loss_(windows, best_.trajectories), lower_(space.coordinatesOf(&Parameter::lower)),
          upper_(space.coordinatesOf(&Parameter::upper)) {
        // A parameter without a logarithm counts one spread of its prior as a change of a quarter.
        logPerCoordinate_ = VectorXd::NullaryExpr(
            space.size(), [&](Index i) { return space.parameter(i).logarithmic ? space.parameter(i).spread : 0.25; });
    }

    RefinementSummary solve(const Guide& guide, const RefinementOptions& options) {
        double radius = options.trustRadius;
        for (bool moved = true; runs_ < options.maxRuns;) {
            job_.report(static_cast<double>(runs_) / options.maxRuns, loss_.relativeError());
            if (moved)
                jacobians_ = guide(best_.x, best_.trajectories);
            const double cost = costOf(best_);
            const NormalEquations model = correctedModel() += space_.priorAt(best_.x);
            const VectorXd step = stepWithin(model, radius);
            const double expected = model.cost - model.costAfter(step);
            if (!(expected > options.relativeGain * cost))
                return summary(std::isfinite(expected) ? StopReason::Converged : StopReason::NotFinite);

            SimulatorRun trial = runAt(best_.x + step);
            const double agreement = (cost - costOf(trial)) / expected;
            radius =
                agreement > 0.5 ? std::max(radius, 2 * lengthOf(step)) : lengthOf(step) * (agreement > 0.1 ? 0.8 : 0.4);
            moved = agreement > 0;
            if (moved) {
                std::swap(best_, trial);
                loss_ = WindowLoss(windows_, best_.trajectories);
            }
            remember(std::move(trial));
        }
        return summary(StopReason::IterationLimit);
    }

private:
    SimulatorRun runAt(const VectorXd& x) {
        ++runs_;
        return {x, simulator_.run(space_.valuesAt(x), windows_.episodes, job_)};
    }

    [[nodiscard]] double costOf(const SimulatorRun& run) const {
        return loss_.cost(run.trajectories) + space_.priorAt(run.x).cost;
    }

    [[nodiscard]] double lengthOf(const VectorXd& step) const {
        return step.cwiseProduct(logPerCoordinate_).lpNorm<Eigen::Infinity>();
    }

    /// A run that spun says nothing of the slope here, and those from long ago say little.
    void remember(SimulatorRun run) {
        constexpr std::size_t memory = 24;
        if (!(costOf(run) < 100 * costOf(best_)))
            return;
        if (others_.size() == memory)
            others_.erase(others_.begin());
        others_.push_back(std::move(run));
    }

    /// The Gauss-Newton model of the columns [J Y], the guide's and one for each other run.
    [[nodiscard]] NormalEquations modelWithSecants() const {
        Jacobians augmented(windows_.size());
        parallelFor(windows_.size(), [&](std::size_t window) {
            const VectorXd here = loss_.residuals(window, best_.trajectories[window]).error;
            augmented[window].resize(here.size(), space_.size() + std::ssize(others_));
            augmented[window].leftCols(space_.size()) = jacobians_[window];
            for (Index other = 0; other < std::ssize(others_); ++other)
                augmented[window].col(space_.size() + other) =
                    (loss_.residuals(window, others_[other].trajectories[window]).error - here).cast<float>();
        });
        return loss_.linearise(best_.trajectories, augmented).front();
    }

    [[nodiscard]] NormalEquations correctedModel() const {
        const NormalEquations both = modelWithSecants();
        const Index size = space_.size();
        const Index count = std::ssize(others_);
        MatrixXd offsets(count, size); // in coordinates
        for (Index other = 0; other < count; ++other)
            offsets.row(other) = others_[other].x - best_.x;
        const MatrixXd s = offsets * logPerCoordinate_.asDiagonal();
        MatrixXd spread = s * s.transpose();
        spread.diagonal().array() += 0.02 * 0.02 + (1.5 * spread.diagonal().array()).square();
        const MatrixXd k = inverseOf(spread);

        // Gains g minimise the K-weighted misfit of Y to J diag(g) Sᵀ, plus a ridge on each column's own change.
        constexpr double ridge = 0.1;
        const MatrixXd jj = both.hessian.topLeftCorner(size, size);
        MatrixXd normal = jj.cwiseProduct(offsets.transpose() * k * offsets);
        const VectorXd misfit =
            both.hessian.topRightCorner(size, count).cwiseProduct(offsets.transpose() * k).rowwise().sum() -
            normal.rowwise().sum();
        const VectorXd columnSizes = jj.diagonal().cwiseQuotient(logPerCoordinate_.cwiseAbs2());
        normal.diagonal() += ridge * (columnSizes.array() + 1).matrix();
        const VectorXd gains = (1 + (inverseOf(normal) * misfit).array()).max(0.05).min(4);

        // The corrected Jacobian is [J Y] · mix.
        MatrixXd mix(size + count, size);
        mix.bottomRows(count) = k * s * logPerCoordinate_.asDiagonal();
        mix.topRows(size) =
            gains.asDiagonal() * (MatrixXd::Identity(size, size) - offsets.transpose() * mix.bottomRows(count));
        NormalEquations model;
        model.cost = both.cost;
        model.gradient = mix.transpose() * both.gradient;
        model.hessian = mix.transpose() * both.hessian * mix;
        return model;
    }

    /// The least damped step that is no longer than `radius`.
    [[nodiscard]] VectorXd stepWithin(const NormalEquations& model, double radius) const {
        VectorXd step;
        for (int power = 0; power < 50; ++power) {
            step = boundedStep(model, 0.01 * std::pow(2, power), lower_ - best_.x, upper_ - best_.x);
            if (!(lengthOf(step) > radius))
                break;
        }
        return step;
    }

    RefinementSummary summary(StopReason reason) {
        job_.report(1, loss_.relativeError());
        return {best_.x, std::move(best_.trajectories), runs_, reason};
    }

    const ParameterSpace& space_;
    const Simulator& simulator_;
    const WindowSet& windows_;
    const Job& job_;
    int runs_ = 0;
    SimulatorRun best_;
    WindowLoss loss_;
    VectorXd lower_;
    VectorXd upper_;
    VectorXd logPerCoordinate_;
    Jacobians jacobians_;
    std::vector<SimulatorRun> others_;
};

} // namespace

RefinementSummary refine(const ParameterSpace& space, const Simulator& simulator, const WindowSet& windows,
                         const Guide& guide, const RefinementOptions& options, const Job& job) {
    return Refinement(space, simulator, windows, job).solve(guide, options);
}

} // namespace twintrack
