#include "engine/estimation/lab/planar_fit.h"

#include "engine/core/constants.h"
#include "engine/estimation/uncertainty.h"
#include "engine/simulation/lab/planar_simulator.h"

#include <set>

namespace twintrack::lab {

/// The cost around a point, as a quadratic for each fold.
struct PlanarFit::Folds {
    const ParameterSpace& space;
    std::vector<NormalEquations> folds;
    NormalEquations whole; ///< with the prior

    /// The step to the best fit of all folds but `left`, with these terms off.
    [[nodiscard]] Eigen::VectorXd stepWithout(const NormalEquations& left, const std::set<Term>& off) const {
        Eigen::VectorXd step = Eigen::VectorXd::Zero(space.size());
        const Eigen::VectorXd x = space.coordinatesOf();
        const Eigen::VectorXd whenOff = space.coordinatesOf(&Parameter::valueWhenOff);
        Eigen::VectorXd lower = space.coordinatesOf(&Parameter::lower) - x;
        Eigen::VectorXd upper = space.coordinatesOf(&Parameter::upper) - x;
        for (Eigen::Index i = 0; i < space.size(); ++i)
            if (const std::optional<Term> term = space.parameter(i).term; term && off.contains(*term)) {
                step[i] = whenOff[i] - x[i];
                lower[i] = upper[i] = 0;
            }
        NormalEquations rest = NormalEquations(whole) -= left;
        rest.gradient += rest.hessian * step;
        return step + boundedStep(rest, 0, lower, upper);
    }

    [[nodiscard]] Eigen::ArrayXd heldOutCosts(const std::set<Term>& off) const {
        Eigen::ArrayXd costs(std::ssize(folds));
        for (Eigen::Index i = 0; i < costs.size(); ++i)
            costs[i] = folds[i].costAfter(stepWithout(folds[i], off));
        return costs;
    }
};

PlanarFit::PlanarFit(Kind kind, const WindowSet& windows)
    : kind_(kind), windows_(windows), byPose_(windows.wiring.fits(Role::X)) {
    const std::vector<MeasuredMotion> motions(windows.drives.begin(), windows.drives.end());
    const std::array<Role, 3>& roles = byPose_ ? poseRoles : velocityRoles;
    Eigen::Index rows = 0;
    for (const Episode& episode : windows.episodes)
        rows += episode.steps / residualStride;
    measured_.resize(rows, 3);
    Eigen::Index row = 0;
    for (const Episode& episode : windows.episodes) {
        const Triple<double>& start = starts_.emplace_back(motions[episode.log].at(poseRoles, episode.start));
        const bool lost = byPose_ && std::isnan(start[0] + start[1] + start[2]);
        for (int k = 1; k <= episode.steps / residualStride; ++k, ++row)
            for (int c = 0; c < 3; ++c)
                measured_(row, c) = !lost && windows.wiring.fits(roles[c])
                                        ? motions[episode.log].at(roles[c], episode.start + k * residualPeriod)
                                        : notANumber;
    }
    counts_ = measured_.array().isFinite().cast<double>().colwise().sum();
}

PlanarFit::Errors PlanarFit::errorsOf(std::span<const double> values) const {
    ++runs_;
    const std::vector<Trajectory> trajectories = planarSimulator(kind_).run(values, windows_.episodes, {});
    const auto stateOf = [](const OutputSample& v) { return State{v[output::Vx], v[output::Vy], v[output::YawRate]}; };
    Errors simulated(measured_.rows(), 3);
    Eigen::Index row = 0;
    for (std::size_t window = 0; window < trajectories.size(); ++window) {
        const Trajectory& run = trajectories[window];
        Pose pose{starts_[window][0], starts_[window][1], starts_[window][2]};
        for (std::size_t step = 1; step < run.size(); ++step) {
            const State state = stateOf(run[step]);
            if (byPose_)
                pose = advanced(pose, stateOf(run[step - 1]), state, outputPeriod);
            if (step % residualStride == 0)
                simulated.row(row++) = byPose_ ? Eigen::RowVector3d(pose.x, pose.y, pose.yaw)
                                               : Eigen::RowVector3d(state.vx, state.vy, state.yawRate);
        }
    }
    return measured_.array().isNaN().select(0, simulated - measured_);
}

Eigen::Array3d PlanarFit::rmseOf(const ParameterTable& table) const {
    Eigen::Array3d squares = errorsOf(valuesOf(table)).colwise().squaredNorm().transpose().array() / counts_.max(1);
    if (byPose_) // the floor has no preferred direction
        squares.head<2>() = squares.head<2>().mean();
    return (counts_ > 0).select(squares.sqrt() + 1e-6, 1);
}

double PlanarFit::errorOf(const ParameterTable& table) const {
    return std::pow(rmseOf(table).prod(), 1.0 / static_cast<double>((counts_ > 0).count()));
}

/// Each channel counts by its present error. The errors of a path add up, so a whole window of it is one measurement,
/// and of velocities each second is.
Residuals PlanarFit::residualsAround(const ParameterSpace& space) const {
    const Eigen::Vector3d weights = std::sqrt(residualPeriod / (byPose_ ? standardWindow : 1)) / rmseOf(space.table());
    return [this, &space, weights](const Eigen::VectorXd& x) -> Eigen::VectorXd {
        return (errorsOf(space.valuesAt(x)) * weights.asDiagonal()).reshaped<Eigen::RowMajor>();
    };
}

ParameterTable PlanarFit::fit(ParameterTable table, const Job& job) const {
    const ParameterSpace start(std::move(table));
    // The first fit's errors weigh the channels for the second.
    const ParameterSpace weighed(fitTable(start, residualsAround(start), 15, job));
    return fitTable(weighed, residualsAround(weighed), 15, {job.stopToken(), {}});
}

PlanarFit::Folds PlanarFit::foldsOf(const ParameterSpace& space, const Job& job) const {
    constexpr int wantedFolds = 8;
    const Residuals residuals = residualsAround(space);
    const Eigen::VectorXd x = space.coordinatesOf();
    const Eigen::VectorXd errors = residuals(x);
    const Eigen::MatrixXd jacobian =
        jacobianOf(residuals, x, errors, space.coordinatesOf(&Parameter::upper), 0.01, job);
    const std::vector<int> foldOf = assignFolds(windows_, wantedFolds);
    Folds result{space, std::vector(foldOf.back() + 1, NormalEquations(space.size())), space.priorAt(x)};
    Eigen::Index first = 0;
    for (std::size_t window = 0; window < foldOf.size(); ++window) {
        const Eigen::Index rows = Eigen::Index{3} * (windows_.episodes[window].steps / residualStride);
        const NormalEquations own(jacobian.middleRows(first, rows), errors.segment(first, rows));
        result.folds[foldOf[window]] += own;
        result.whole += own;
        first += rows;
    }
    return result;
}

std::map<Term, PlanarFit::Verdict> PlanarFit::judgeTerms(const ParameterTable& table,
                                                         const std::map<Term, bool>& forced, const Job& job) const {
    const ParameterSpace space(table);
    const Folds folds = foldsOf(space, job);
    std::map<Term, Verdict> verdicts;
    std::set<Term> off;
    for (Eigen::Index i = 0; i < space.size(); ++i)
        if (const std::optional<Term> term = space.parameter(i).term) {
            verdicts[*term].on = !forced.contains(*term) || forced.at(*term);
            if (!verdicts[*term].on)
                off.insert(*term);
        }
    const auto count = static_cast<double>(folds.folds.size());
    while (count >= 3) {
        const Eigen::ArrayXd with = folds.heldOutCosts(off);
        std::optional<Term> weakest;
        double leastScore = 1; // standard errors
        for (auto& [term, verdict] : verdicts) {
            if (!verdict.on)
                continue;
            std::set<Term> more = off;
            more.insert(term);
            const Eigen::ArrayXd gains = folds.heldOutCosts(more) - with;
            verdict.worth = std::sqrt(1 + gains.sum() / with.sum()) - 1;
            const double score = gains.mean() / std::sqrt((gains - gains.mean()).square().mean() / (count - 1) + 1e-30);
            if (score < leastScore && !forced.contains(term)) {
                leastScore = score;
                weakest = term;
            }
        }
        if (!weakest)
            break;
        verdicts[*weakest].on = false;
        off.insert(*weakest);
    }
    return verdicts;
}

Eigen::MatrixXd PlanarFit::spread95(const ParameterTable& table, const Job& job) const {
    const ParameterSpace space(table);
    const Folds folds = foldsOf(space, job);
    Eigen::MatrixXd steps(space.size(), std::ssize(folds.folds));
    for (Eigen::Index i = 0; i < steps.cols(); ++i)
        steps.col(i) = folds.stepWithout(folds.folds[i], {});
    return 1.96 * 1.96 * inverseOf(folds.whole.hessian) + jackknifeSpread95(steps);
}

} // namespace twintrack::lab
