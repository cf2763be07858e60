#pragma once

#include "engine/simulation/kernels/kernels.h"
#include "engine/simulation/simulator.h"

namespace twintrack {

/// The built-in simulators. Both take the values of carParameters().
const Simulator& fullVehicleSimulator();
const Simulator& singleTrackSimulator();

inline constexpr std::string_view fullVehicleName = "full";
inline constexpr std::string_view singleTrackName = "single-track";

/// Throws InputError for any other name.
const Simulator& carSimulator(std::string_view name);

/// The single-track model through one episode, with its derivatives.
struct Sensitivity {
    Trajectory trajectory;
    std::vector<float> jacobian; ///< by slot, then by output, then by every residualStride-th sample
};

struct SensitivityRequest {
    std::span<const Episode> episodes;
    std::span<const Constants<double>> constants; ///< one set for each episode
    std::span<const Role> outputs;
    std::span<const int> slots;
    /// Empty, or another simulator's trajectories. The model is then put back on them at every sample, so that its
    /// derivatives are taken along that simulator's path and not its own.
    std::span<const Trajectory> anchors;
    /// The anchors hold defects, from defectsOf(), and those are added at every sample. With other constants or inputs,
    /// the model then shows where that simulator would go.
    bool anchorsAreDefects = false;
};

std::vector<Sensitivity> differentiateSingleTrack(const SensitivityRequest& request, const Job& job = {},
                                                  const Kernels& kernels = fastestKernels());

/// For each episode and slot, the derivative of the sum of its outputs under `weights`, which are laid out as a column
/// of its Jacobian. With a hundred slots this is some ten times quicker than the Jacobian.
std::vector<std::vector<float>> weightedGradients(const SensitivityRequest& request,
                                                  std::span<const std::vector<float>> weights, const Job& job = {},
                                                  const Kernels& kernels = fastestKernels());

/// What the model lacks, at each sample, to stay on the request's anchors.
std::vector<Trajectory> defectsOf(const SensitivityRequest& request, const Job& job = {});

/// The model's trajectories with the request's defects added.
std::vector<Trajectory> replayDefects(const SensitivityRequest& request, const Job& job = {});

} // namespace twintrack
