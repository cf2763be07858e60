#pragma once

#include "engine/estimation/least_squares.h"
#include "engine/vehicle/parameter.h"

#include <span>

namespace twintrack {

/// The free parameters of a table as a solver sees them: each is counted in standard deviations from its prior, on a
/// logarithmic scale where the parameter has one.
class ParameterSpace {
public:
    explicit ParameterSpace(ParameterTable table);

    [[nodiscard]] const ParameterTable& table() const { return table_; }
    /// Each coordinate's place in the table.
    [[nodiscard]] const std::vector<int>& free() const { return free_; }
    [[nodiscard]] Eigen::Index size() const { return std::ssize(free_); }
    [[nodiscard]] const Parameter& parameter(Eigen::Index coordinate) const { return table_[free_[coordinate]]; }

    /// Of the table's present values, its lower bounds or the like.
    [[nodiscard]] Eigen::VectorXd coordinatesOf(double Parameter::* field = &Parameter::value) const;
    /// All the table's values, with the free ones at `x`.
    [[nodiscard]] std::vector<double> valuesAt(const Eigen::VectorXd& x) const;
    [[nodiscard]] ParameterTable tableAt(const Eigen::VectorXd& x) const;
    /// d value / d coordinate.
    [[nodiscard]] Eigen::VectorXd slopesAt(const Eigen::VectorXd& x) const;
    /// The prior as a cost.
    [[nodiscard]] NormalEquations priorAt(const Eigen::VectorXd& x) const;

private:
    ParameterTable table_;
    std::vector<int> free_;
    Eigen::MatrixXd precision_;
};

} // namespace twintrack
