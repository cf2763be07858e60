#include "engine/estimation/fold_models.h"

#include "engine/core/parallel.h"

#include <Eigen/Cholesky>

namespace twintrack {

FoldModels::FoldModels(ParameterSpace space, const WindowSet& windows, std::span<const Trajectory> trajectories,
                       const Jacobians& jacobians)
    : space_(std::move(space)) {
    constexpr int wantedFolds = 8;
    const WindowLoss loss(windows, trajectories);
    // Each stretch is one or two windows, or more where there are hours of them.
    const std::size_t inStretch = 1 + windows.size() / 40;
    std::vector<int> stretchOf(windows.size());
    for (std::size_t window = 0; window < stretchOf.size(); ++window)
        stretchOf[window] = static_cast<int>(window / inStretch);
    stretches_ = loss.linearise(trajectories, jacobians, stretchOf);
    std::vector<NormalEquations> folds(std::min<std::size_t>(wantedFolds, stretches_.size()),
                                       NormalEquations(space_.size()));
    for (std::size_t stretch = 0; stretch < stretches_.size(); ++stretch) {
        folds[stretch % folds.size()] += stretches_[stretch];
        usualCost_ += stretches_[stretch].cost / static_cast<double>(stretches_.size());
    }
    const Eigen::VectorXd x = space_.coordinatesOf();
    NormalEquations all = space_.priorAt(x);
    for (const NormalEquations& fold : folds)
        all += fold;
    const auto solve = [](const NormalEquations& model) {
        Solved solved{inverseOf(model.hessian)};
        solved.step = -solved.covariance * model.gradient;
        return solved;
    };
    const auto solveWithoutEach = [&](const std::vector<NormalEquations>& parts) {
        std::vector<Solved> solved(parts.size());
        parallelFor(parts.size(), [&](std::size_t part) { solved[part] = solve(NormalEquations(all) -= parts[part]); });
        return solved;
    };
    whole_ = solve(all);
    withoutFold_ = solveWithoutEach(folds);
    withoutStretch_ = solveWithoutEach(loss.linearise(trajectories, jacobians, assignFolds(windows, wantedFolds)));

    const Eigen::VectorXd lower = space_.coordinatesOf(&Parameter::lower);
    const Eigen::VectorXd upper = space_.coordinatesOf(&Parameter::upper);
    for (Eigen::Index i = 0; i < x.size(); ++i)
        if ((x[i] < lower[i] + 1e-6 && all.gradient[i] >= 0) || (x[i] > upper[i] - 1e-6 && all.gradient[i] <= 0))
            atBounds_[i] = 0;
}

bool FoldModels::isAtBound(Eigen::Index coordinate) const {
    return atBounds_.contains(coordinate);
}

Eigen::VectorXd FoldModels::refit(const Solved& free, const Pins& pins) const {
    Pins all = pins;
    all.insert(atBounds_.begin(), atBounds_.end());
    std::vector<Eigen::Index> pinned;
    Eigen::VectorXd missing(all.size());
    for (const auto& pin : all) {
        missing[std::ssize(pinned)] = pin.second - free.step[pin.first];
        pinned.push_back(pin.first);
    }
    // A Gaussian conditioned on some of its coordinates.
    return free.step + free.covariance(Eigen::all, pinned) *
                           Eigen::VectorXd(Eigen::MatrixXd(free.covariance(pinned, pinned)).llt().solve(missing));
}

Eigen::MatrixXd FoldModels::jackknifeSteps(const Pins& pins) const {
    Eigen::MatrixXd steps(space_.size(), std::ssize(withoutStretch_));
    for (Eigen::Index stretch = 0; stretch < steps.cols(); ++stretch)
        steps.col(stretch) = refit(withoutStretch_[stretch], pins);
    return steps;
}

double FoldModels::crossValidatedCost(const Pins& pins) const {
    double cost = 0;
    for (std::size_t fold = 0; fold < withoutFold_.size(); ++fold) {
        const Eigen::VectorXd step = refit(withoutFold_[fold], pins);
        // The quadratic model means little far from its point, so one stretch's great cost counts by its logarithm.
        const double knee = 3 * usualCost_;
        for (std::size_t stretch = fold; stretch < stretches_.size(); stretch += withoutFold_.size())
            cost += knee * std::log1p(std::max(stretches_[stretch].costAfter(step), 0.0) / knee);
    }
    return cost;
}

} // namespace twintrack
