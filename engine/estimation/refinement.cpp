#include "engine/estimation/refinement.h"

#include "engine/core/constants.h"
#include "engine/estimation/increments.h"
#include "engine/estimation/probes.h"

#include <future>

namespace twintrack {
using Eigen::Index;
using Eigen::VectorXd;
namespace {

class Refinement {
public:
    Refinement(const ParameterSpace& space, const Simulator& simulator, const WindowSet& windows, const Guide& guide,
               const RefinementOptions& options, const Job& job)
        : space_(space), simulator_(simulator), windows_(windows), guide_(guide), options_(options), job_(job),
          best_{space.coordinatesOf(), simulator.run(space.valuesAt(space.coordinatesOf()), windows.episodes, job)},
          loss_(windows, best_.trajectories), lower_(space.coordinatesOf(&Parameter::lower)),
          upper_(space.coordinatesOf(&Parameter::upper)), logs_(logPerCoordinate(space)), radius_(options.trustRadius) {
    }

    RefinementSummary solve() {
        countRun();
        probe();
        anchorGuide();
        const StopReason reason = descend();
        if (reason == StopReason::Converged && local_.changeAfter)
            checkStrongestEffects();
        while (reason == StopReason::Converged && mayBeTrapped() && leap()) {
            descend();
            if (returnIfNoBetter())
                break;
        }
        Jacobians jacobians = corrected().jacobiansAfter(VectorXd::Zero(space_.size()));
        return {best_.x, std::move(best_.trajectories), std::move(jacobians), runs_, reason};
    }

private:
    struct Proposal {
        VectorXd step;
        double cost; ///< expected after it
    };

    [[nodiscard]] std::optional<SimulatorRun> tryAt(const VectorXd& x) const {
        return tryRun(space_, simulator_, windows_, x, job_);
    }

    [[nodiscard]] CorrectedGuide corrected() const { return {space_, local_, loss_, best_, others_}; }

    StopReason descend() {
        for (int secondLooks = 1; runs_ < options_.maxRuns;) {
            const double cost = costOf(best_);
            const Proposal proposal =
                local_.changeAfter ? minimiseGuide(corrected(), radius_) : stepAlongGuide(corrected());
            if (cost - proposal.cost > options_.relativeGain * cost) {
                attempt(proposal);
            } else if (probesAreStale()) {
                probe();
                anchorGuide();
                radius_ = std::max(radius_, options_.trustRadius / 4);
            } else if (local_.changeAfter && radius_ < options_.trustRadius && secondLooks-- > 0) {
                radius_ = options_.trustRadius; // the guide has learned since the region shrank
            } else {
                return std::isfinite(proposal.cost) ? StopReason::Converged : StopReason::NotFinite;
            }
        }
        return StopReason::IterationLimit;
    }

    /// Where a parameter has a strong effect, a small fault in the guide's idea of it ends the descent early. So those
    /// are probed in turn, for as long as that helps.
    void checkStrongestEffects() {
        constexpr double size = 0.02;
        VectorXd strength = loss_.linearise(best_.trajectories, local_.jacobians)
                                .front()
                                .hessian.diagonal()
                                .cwiseQuotient(logs_.cwiseAbs2());
        strength(guide_.unknown).setZero();
        Index strongest = 0;
        for (double before = infinity; loss_.relativeError() < 0.98 * before && runs_ + 2 <= options_.maxRuns &&
                                       strength.size() > 0 && strength.maxCoeff(&strongest) > 0;) {
            before = loss_.relativeError();
            strength[strongest] = 0;
            attempt({probeFrom(best_.x, space_, strongest, size) - best_.x, 0});
            radius_ = options_.trustRadius / 4;
            descend();
        }
    }

    /// One wrong gear shift makes a local minimum, which the errors' increments do not have.
    [[nodiscard]] bool mayBeTrapped() const {
        constexpr int runsForLeap = 3;
        return local_.changeAfter && options_.hopedError && loss_.relativeError() > 1.15 * *options_.hopedError &&
               runs_ + runsForLeap <= options_.maxRuns;
    }

    /// Goes to where the increments are best, even if the errors are greater there. False if that is no other place.
    bool leap() {
        radius_ = options_.trustRadius / 2;
        const VectorXd step = minimiseGuide(corrected(), radius_, true).step;
        if (lengthOf(step) < 0.03)
            return false;
        std::optional<SimulatorRun> landed = tryAt(best_.x + step);
        if (landed) {
            left_ = best_;
            leftError_ = loss_.relativeError();
            moveTo(std::move(*landed));
        }
        countRun();
        anchorGuide();
        return landed.has_value();
    }

    [[nodiscard]] bool isWorseThanLeft() const { return loss_.relativeError() > leftError_; }

    bool returnIfNoBetter() {
        const bool clearlyBetter = loss_.relativeError() < 0.95 * leftError_;
        if (isWorseThanLeft()) {
            moveTo(std::move(left_));
            anchorGuide();
        }
        leftError_ = infinity;
        return !clearlyBetter;
    }

    void moveTo(SimulatorRun run) {
        std::swap(best_, run);
        loss_ = WindowLoss(windows_, best_.trajectories);
        remember(std::move(run));
    }

    void countRun() {
        ++runs_;
        if (options_.onRun)
            options_.onRun(isWorseThanLeft() ? left_ : best_);
        job_.report(static_cast<double>(runs_) / options_.maxRuns, std::min(loss_.relativeError(), leftError_));
    }

    void attempt(const Proposal& proposal) {
        const double cost = costOf(best_);
        std::optional<SimulatorRun> trial = tryAt(best_.x + proposal.step);
        const double agreement = trial ? (cost - costOf(*trial)) / (cost - proposal.cost) : 0;
        resizeRegion(agreement, lengthOf(proposal.step), trial && local_.changeAfter);
        if (agreement > 0)
            moveTo(std::move(*trial));
        else if (trial)
            remember(std::move(*trial));
        countRun();
        if (agreement > 0 || (trial && local_.changeAfter))
            anchorGuide();
    }

    /// A guide that is refitted to every run has learned from a poor one, so it keeps more room.
    void resizeRegion(double agreement, double length, bool learning) {
        rejections_ = agreement > 0 ? 0 : rejections_ + 1;
        if (agreement > 0.5)
            radius_ = std::max(radius_, 2 * length);
        else if (!learning)
            radius_ = length * (agreement > 0.1 ? 0.8 : 0.4);
        else if (!(agreement > 0.25))
            radius_ = std::max(0.6 * length, std::ldexp(0.1, -rejections_));
    }

    [[nodiscard]] NormalEquations priorAt(const VectorXd& x) const {
        NormalEquations prior = space_.priorAt(x);
        const double weight = std::min(std::pow(options_.hopedError.value_or(1e9) / loss_.relativeError(), 2), 1.0);
        prior.cost *= weight;
        prior.gradient *= weight;
        prior.hessian *= weight;
        return prior;
    }

    [[nodiscard]] double costOf(const SimulatorRun& run) const {
        return loss_.cost(run.trajectories) + priorAt(run.x).cost;
    }

    [[nodiscard]] double lengthOf(const VectorXd& step) const {
        return step.cwiseProduct(logs_).lpNorm<Eigen::Infinity>();
    }

    /// A run that spun tells a linear guide nothing of the slope here, and those from long ago say little.
    void remember(SimulatorRun run) {
        constexpr std::size_t memory = 24;
        if (others_.size() == memory)
            others_.erase(others_.begin());
        if (local_.changeAfter || costOf(run) < 100 * costOf(best_))
            others_.push_back(std::move(run));
    }

    /// The least damped step that stays in the trust region.
    [[nodiscard]] Proposal stepAlongGuide(const CorrectedGuide& guide) const {
        VectorXd step = VectorXd::Zero(space_.size());
        const NormalEquations model = loss_.linearise(best_.trajectories, guide.jacobiansAfter(step)).front() +=
            priorAt(best_.x);
        for (int power = 0; power < 50; ++power) {
            step = boundedStep(model, 0.01 * std::pow(2, power), lower_ - best_.x, upper_ - best_.x);
            if (!(lengthOf(step) > radius_))
                break;
        }
        return {step, model.costAfter(step)};
    }

    /// The best point within `radius` for a guide that bends, by the errors or by their increments.
    [[nodiscard]] Proposal minimiseGuide(const CorrectedGuide& guide, double radius, bool byIncrements = false) const {
        const WindowSet increments = byIncrements ? incrementsOf(windows_) : WindowSet();
        const auto motionAfter = [&](const VectorXd& step) {
            return byIncrements ? incrementsOf(guide.trajectoriesAfter(step)) : guide.trajectoriesAfter(step);
        };
        const VectorXd none = VectorXd::Zero(space_.size());
        const WindowLoss loss = byIncrements ? WindowLoss(increments, motionAfter(none)) : loss_;
        // What the guide misses grows with the step, so a step must earn its length.
        const VectorXd reach = radius * logs_.cwiseInverse();
        const VectorXd reluctance = 0.02 * costOf(best_) * reach.cwiseAbs2().cwiseInverse();
        const LeastSquaresProblem problem{
            [&](const VectorXd& step) {
                return loss.cost(motionAfter(step)) + priorAt(best_.x + step).cost +
                       reluctance.dot(step.cwiseAbs2()) / 2;
            },
            [&](const VectorXd& step) {
                const Jacobians slopes = guide.jacobiansAfter(step);
                NormalEquations model =
                    loss.linearise(motionAfter(step),
                                   byIncrements ? incrementsOf(slopes, loss.outputs().size()) : slopes)
                        .front() += priorAt(best_.x + step);
                model.gradient += reluctance.cwiseProduct(step);
                model.hessian.diagonal() += reluctance;
                return model;
            },
            (lower_ - best_.x).cwiseMax(-reach), (upper_ - best_.x).cwiseMin(reach)};
        const VectorXd step =
            minimise(problem, none, {.maxIterations = 12, .relativeGain = 1e-3}, Job(job_.stopToken(), {})).solution;
        return {step, costOf({best_.x + step, guide.trajectoriesAfter(step)})};
    }

    [[nodiscard]] bool probesAreStale() const {
        return !guide_.unknown.empty() && lengthOf(best_.x - probedAt_) > 0.1 &&
               runs_ + std::ssize(guide_.unknown) < options_.maxRuns;
    }

    /// Finite differences for the coordinates that the guide knows nothing of. They run side by side; one that fails is
    /// tried again on the other side.
    void probe() {
        constexpr double size = 0.08; // of the logarithm: well clear of a simulator's own roughness
        probedAt_ = best_.x;
        if (slopes_.empty())
            for (const std::vector<float>& measured : windows_.measured)
                slopes_.emplace_back(Eigen::MatrixXf::Zero(std::ssize(measured), std::ssize(guide_.unknown)));
        std::vector<bool> done(guide_.unknown.size());
        for (const double side : {1.0, -1.0}) {
            std::vector<std::pair<Index, std::future<std::optional<SimulatorRun>>>> pending;
            for (Index column = 0; column < std::ssize(done); ++column) {
                const VectorXd x = probeFrom(best_.x, space_, guide_.unknown[column], side * size);
                if (!done[column] && x != best_.x && runs_ + std::ssize(pending) < options_.maxRuns)
                    pending.emplace_back(column, std::async(std::launch::async, [this, x] { return tryAt(x); }));
            }
            for (auto& [column, result] : pending) {
                if (std::optional<SimulatorRun> run = result.get()) {
                    const Jacobians change = slopesBetween(best_, *run, loss_.outputs());
                    for (std::size_t window = 0; window < change.size(); ++window)
                        slopes_[window].col(column) = change[window];
                    done[column] = true;
                    remember(std::move(*run));
                }
                countRun();
            }
        }
    }

    /// The guide at the best run, with the probes' slopes where it has none.
    void anchorGuide() {
        local_ = guide_.around(best_, others_);
        if (guide_.unknown.empty())
            return;
        const auto withProbes = [this](Jacobians jacobians) {
            for (std::size_t window = 0; window < jacobians.size(); ++window)
                jacobians[window](Eigen::all, guide_.unknown) = slopes_[window];
            return jacobians;
        };
        local_.jacobians = withProbes(std::move(local_.jacobians));
        if (!local_.changeAfter)
            return;
        local_.jacobiansAfter = [=, inner = local_.jacobiansAfter](const VectorXd& step) {
            return withProbes(inner(step));
        };
        local_.changeAfter = [this, inner = local_.changeAfter](const VectorXd& step) {
            Jacobians change = inner(step);
            const Eigen::VectorXf probed = step(guide_.unknown).cast<float>();
            for (std::size_t window = 0; window < change.size(); ++window)
                change[window] += slopes_[window] * probed;
            return change;
        };
    }

    const ParameterSpace& space_;
    const Simulator& simulator_;
    const WindowSet& windows_;
    const Guide& guide_;
    const RefinementOptions& options_;
    const Job& job_;
    SimulatorRun best_;
    WindowLoss loss_;
    VectorXd lower_;
    VectorXd upper_;
    VectorXd logs_;
    double radius_;
    int runs_ = 0;
    int rejections_ = 0; ///< in a row
    LocalGuide local_;
    std::vector<SimulatorRun> others_;
    Jacobians slopes_; ///< of the probed coordinates
    VectorXd probedAt_;
    SimulatorRun left_; ///< by a leap, while it is not yet known whether that was for the better
    double leftError_ = infinity;
};

} // namespace

RefinementSummary refine(const ParameterSpace& space, const Simulator& simulator, const WindowSet& windows,
                         const Guide& guide, const RefinementOptions& options, const Job& job) {
    return Refinement(space, simulator, windows, guide, options, job).solve();
}

} // namespace twintrack
