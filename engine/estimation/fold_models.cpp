#include "engine/estimation/fold_models.h"

namespace twintrack {

FoldModels::FoldModels(ParameterSpace space, const WindowSet& windows, std::span<const Trajectory> trajectories,
                       const Jacobians& jacobians)
    : space_(std::move(space)) {
    constexpr int wantedFolds = 8;
    folds_ = WindowLoss(windows, trajectories).linearise(trajectories, jacobians, assignFolds(windows, wantedFolds));
    const Eigen::VectorXd x = space_.coordinatesOf();
    NormalEquations all = space_.priorAt(x);
    for (const NormalEquations& fold : folds_)
        all += fold;
    const auto solve = [](const NormalEquations& model) {
        Solved solved{inverseOf(model.hessian)};
        solved.step = -solved.covariance * model.gradient;
        return solved;
    };
    whole_ = solve(all);
    for (const NormalEquations& fold : folds_)
        without_.push_back(solve(NormalEquations(all) -= fold));

    const Eigen::VectorXd lower = space_.coordinatesOf(&Parameter::lower);
    const Eigen::VectorXd upper = space_.coordinatesOf(&Parameter::upper);
    for (Eigen::Index i = 0; i < x.size(); ++i)
        if ((x[i] < lower[i] + 1e-6 && all.gradient[i] >= 0) || (x[i] > upper[i] - 1e-6 && all.gradient[i] <= 0))
            atBounds_[i] = 0;
}

bool FoldModels::isAtBound(Eigen::Index coordinate) const {
    return atBounds_.contains(coordinate);
}

Eigen::VectorXd FoldModels::refit(const Pins& pins, std::optional<int> withoutFold) const {
    const Solved& free = withoutFold ? without_[*withoutFold] : whole_;
    Pins all = pins;
    all.insert(atBounds_.begin(), atBounds_.end());
    std::vector<Eigen::Index> pinned;
    Eigen::VectorXd missing(all.size());
    for (const auto& pin : all) {
        missing[std::ssize(pinned)] = pin.second - free.step[pin.first];
        pinned.push_back(pin.first);
    }
    // A Gaussian conditioned on some of its coordinates.
    return free.step + free.covariance(Eigen::all, pinned) * (inverseOf(free.covariance(pinned, pinned)) * missing);
}

double FoldModels::crossValidatedCost(const Pins& pins) const {
    double cost = 0;
    for (int fold = 0; fold < count(); ++fold)
        cost += folds_[fold].costAfter(refit(pins, fold));
    return cost;
}

} // namespace twintrack
