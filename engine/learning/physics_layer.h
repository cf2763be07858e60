#pragma once

#include "engine/estimation/parameter_space.h"
#include "engine/evaluation/windows.h"
#include "engine/learning/weights.h"
#include "engine/simulation/simulator.h"

namespace twintrack {

/// Takes a network's outputs to a car's parameters, and those through the single-track model to a loss.
class PhysicsLayer {
public:
    /// The network corrects the present values of the table's free parameters.
    PhysicsLayer(ParameterTable table, const Simulator& simulator, const WindowSet& windows, const Job& job);

    [[nodiscard]] std::int64_t size() const { return space_.size(); }

    /// The pseudo loss of the pooled outputs over a batch. Its gradient is Jᵀr, with r the simulator's residual and J
    /// the single-track model's Jacobian: the error is the simulator's, and only the direction is the model's.
    [[nodiscard]] StepLoss pseudoLoss(const torch::Tensor& outputs, const WindowSet& batch, const Job& job) const;

    /// The one constant set that these per-window outputs pool to.
    [[nodiscard]] ParameterTable pooledTable(const torch::Tensor& outputs) const;

private:
    [[nodiscard]] torch::Tensor coordinatesOf(const torch::Tensor& outputs) const;

    ParameterSpace space_;
    const Simulator& simulator_;
    torch::Tensor axes_; ///< what each of the network's outputs moves
    torch::Tensor start_;
    torch::Tensor roomBelow_;
    torch::Tensor roomAbove_;
};

/// The table with only the free parameters that `learned(slot)` accepts still free.
ParameterTable freeOnly(ParameterTable table, const std::function<bool(int)>& learned);

} // namespace twintrack
