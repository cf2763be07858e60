#pragma once

#include "engine/core/job.h"
#include "engine/evaluation/lab/lab_data.h"

#include <optional>

namespace twintrack::lab {

struct SparseFit {
    std::optional<Model> model; ///< empty if every candidate diverged
    double threshold = 0;
    int candidates = 0;
    int rejected = 0; ///< for diverging
};

/// K-SINDy on this vehicle's geometry and actuators. Each of a ladder of thresholds gives a set of terms by sparse
/// regression, whose coefficients are then refined on the error over whole windows. Of the sets that do not diverge,
/// the smallest wins that is within 5% of the best on the choosing windows.
SparseFit fitSparse(const Vehicle& vehicle, std::span<const SparseTerm> library, const LabData& data,
                    const Job& job = {});

/// Calls `visit(signals, change)` for each step of the window: the measured signals at its start,
/// and by how much Vf, Af and Ar, or else the velocities, changed. NaN stands for what was not measured.
void forEachMeasuredStep(const Vehicle& vehicle, const Window& window, bool kinematic,
                         const std::function<void(const Signals<double>&, const Triple<double>&)>& visit);

} // namespace twintrack::lab
