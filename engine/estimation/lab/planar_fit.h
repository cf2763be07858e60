#pragma once

#include "engine/estimation/lab/residual_fit.h"
#include "engine/evaluation/lab/measured_motion.h"
#include "engine/evaluation/windows.h"

#include <atomic>
#include <map>

namespace twintrack::lab {

/// The calibration of a planar simulator on a set of windows. Where the wiring has a pose, the error is that of the
/// path, which holds far less noise than velocities derived from it.
class PlanarFit {
public:
    PlanarFit(Kind kind, const WindowSet& windows);

    /// The table with its free parameters fitted.
    [[nodiscard]] ParameterTable fit(ParameterTable table, const Job& job) const;
    /// The geometric mean of the channels' RMSE.
    [[nodiscard]] double errorOf(const ParameterTable& table) const;

    struct Verdict {
        bool on = true;
        double worth = 0; ///< the share by which the cross-validated error is greater without the term
    };
    /// Cross-validates the optional terms of a fitted table over logs or long stretches, and drops the weakest while
    /// its gain is within its standard error. So a clock skew that differs from log to log is not taken for a delay.
    [[nodiscard]] std::map<Term, Verdict> judgeTerms(const ParameterTable& table, const std::map<Term, bool>& forced,
                                                     const Job& job) const;

    /// The covariance of the free parameters' coordinates, scaled to the 95% level: Gauss-Newton's, plus the
    /// jackknife's over the same stretches.
    [[nodiscard]] Eigen::MatrixXd spread95(const ParameterTable& table, const Job& job) const;

    [[nodiscard]] int runs() const { return runs_; }

private:
    struct Folds;
    using Errors = Eigen::Matrix<double, Eigen::Dynamic, 3>;

    /// A row for each moment of each window. Zero where nothing counts.
    [[nodiscard]] Errors errorsOf(std::span<const double> values) const;
    [[nodiscard]] Eigen::Array3d rmseOf(const ParameterTable& table) const;
    [[nodiscard]] Residuals residualsAround(const ParameterSpace& space) const;
    [[nodiscard]] Folds foldsOf(const ParameterSpace& space, const Job& job) const;

    Kind kind_;
    const WindowSet& windows_;
    bool byPose_;
    std::vector<Triple<double>> starts_; ///< the pose of each window
    Errors measured_;
    Eigen::Array3d counts_;
    mutable std::atomic<int> runs_ = 0;
};

} // namespace twintrack::lab
