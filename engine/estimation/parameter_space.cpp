#include "engine/estimation/parameter_space.h"

#include <algorithm>
#include <numbers>

namespace twintrack {
namespace {

/// Matérn's correlation of order 3/2: smooth, but free to bend where the data asks.
double matern(double distance) {
    const double scaled = std::numbers::sqrt3 * std::abs(distance);
    return (1 + scaled) * std::exp(-scaled);
}

/// A map keeps much of its shape in its first direction all along its second.
double priorCorrelation(const Parameter& a, const Parameter& b) {
    if (!a.kinship || !b.kinship || a.kinship->family != b.kinship->family)
        return 0;
    const auto apart = [&](int direction) { return a.kinship->place[direction] - b.kinship->place[direction]; };
    return 0.9999 * matern(apart(0)) * (0.6 + 0.4 * matern(apart(1)));
}

} // namespace

ParameterSpace::ParameterSpace(ParameterTable table) : table_(std::move(table)) {
    for (int index = 0; index < std::ssize(table_); ++index)
        if (table_[index].freedom == Freedom::Free)
            free_.push_back(index);
    precision_ = inverseOf(Eigen::MatrixXd::NullaryExpr(size(), size(), [&](Eigen::Index i, Eigen::Index j) {
        return i == j ? 1 : priorCorrelation(parameter(i), parameter(j));
    }));
    // What differs from log to log averages to nothing, or it would take from the vehicle what belongs to it.
    for (Eigen::Index i = 0; i < size(); ++i)
        for (Eigen::Index j = 0; j < size(); ++j)
            if (parameter(i).section == Section::Conditions && parameter(i).term &&
                parameter(i).term == parameter(j).term)
                precision_(i, j) += 1e4;
}

Eigen::VectorXd ParameterSpace::coordinatesOf(double Parameter::* field) const {
    return Eigen::VectorXd::NullaryExpr(size(), [&](Eigen::Index i) {
        const Parameter& p = parameter(i);
        return (p.logarithmic ? std::log(p.*field / p.prior) : p.*field - p.prior) / p.spread;
    });
}

std::vector<double> ParameterSpace::valuesAt(const Eigen::VectorXd& x) const {
    std::vector<double> values = valuesOf(table_);
    for (Eigen::Index i = 0; i < size(); ++i) {
        const Parameter& p = parameter(i);
        values[free_[i]] = std::clamp(p.logarithmic ? p.prior * std::exp(p.spread * x[i]) : p.prior + p.spread * x[i],
                                      p.lower, p.upper);
    }
    return values;
}

ParameterTable ParameterSpace::tableAt(const Eigen::VectorXd& x) const {
    ParameterTable table = table_;
    const std::vector<double> values = valuesAt(x);
    for (const int index : free_)
        table[index].value = values[index];
    return table;
}

Eigen::VectorXd ParameterSpace::slopesAt(const Eigen::VectorXd& x) const {
    const std::vector<double> values = valuesAt(x);
    return Eigen::VectorXd::NullaryExpr(size(), [&](Eigen::Index i) {
        return parameter(i).spread * (parameter(i).logarithmic ? values[free_[i]] : 1);
    });
}

NormalEquations ParameterSpace::priorAt(const Eigen::VectorXd& x) const {
    NormalEquations prior;
    prior.hessian = precision_;
    prior.gradient = precision_ * x;
    prior.cost = x.dot(prior.gradient) / 2;
    return prior;
}

} // namespace twintrack
