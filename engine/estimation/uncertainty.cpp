#include "engine/estimation/uncertainty.h"

namespace twintrack {
namespace {

/// Student's 97.5% quantile, within 3% from two degrees of freedom on.
double studentQuantile(int freedom) {
    return 1.96 + 2.37 / freedom + 4.5 / (freedom * freedom);
}

std::vector<Uncertainty::Pair> findInseparable(const FoldModels& models, const FoldModels::Pins& pins) {
    std::vector<Eigen::Index> fitted;
    for (Eigen::Index i = 0; i < models.space().size(); ++i)
        if (!pins.contains(i))
            fitted.push_back(i);
    const Eigen::MatrixXd covariance = inverseOf(inverseOf(models.covariance())(fitted, fitted));
    std::vector<Uncertainty::Pair> pairs;
    for (Eigen::Index i = 0; i < covariance.rows(); ++i)
        for (Eigen::Index j = i + 1; j < covariance.rows(); ++j) {
            const double correlation = covariance(i, j) / std::sqrt(covariance(i, i) * covariance(j, j));
            // Kin are alike by their prior.
            const std::optional<Kinship>& first = models.space().parameter(fitted[i]).kinship;
            const std::optional<Kinship>& second = models.space().parameter(fitted[j]).kinship;
            if (std::abs(correlation) > 0.9 && !(first && second && first->family == second->family))
                pairs.push_back({fitted[i], fitted[j], correlation});
        }
    std::stable_sort(pairs.begin(), pairs.end(),
                     [](const auto& a, const auto& b) { return std::abs(a.correlation) > std::abs(b.correlation); });
    return pairs;
}

} // namespace

Eigen::MatrixXd jackknifeSpread95(Eigen::MatrixXd steps) {
    const auto folds = static_cast<int>(steps.cols());
    if (folds < 2)
        return Eigen::MatrixXd::Zero(steps.rows(), steps.rows());
    steps.colwise() -= Eigen::VectorXd(steps.rowwise().mean());
    return std::pow(studentQuantile(folds - 1), 2) * (folds - 1) / folds * steps * steps.transpose();
}

Uncertainty::Uncertainty(const FoldModels& models, const TermSet& off) {
    const FoldModels::Pins pins = pinsFor(models.space(), off);
    inseparable_ = findInseparable(models, pins);

    const Eigen::VectorXd shift = models.refit({});
    spread95_ = 1.96 * 1.96 * (models.covariance() + shift * shift.transpose());
    spread95_ += jackknifeSpread95(models.jackknifeSteps({}));

    constexpr double clearWorth = 0.02;
    const Eigen::VectorXd chosen = models.refit(pins);
    for (const Term term : termsOf(models.space().table())) {
        TermSet fewer = off;
        if (infoOf(term).universal || !fewer.insert(term).second || worthOf(term, models, off) > clearWorth)
            continue;
        const Eigen::VectorXd change = models.refit(pinsFor(models.space(), fewer)) - chosen;
        spread95_ += change * change.transpose();
    }
}

double Uncertainty::halfWidth(const Eigen::VectorXd& gradient) const {
    return std::sqrt(gradient.dot(spread95_ * gradient));
}

} // namespace twintrack
