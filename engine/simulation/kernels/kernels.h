#pragma once

#include "engine/vehicle/car_slots.h"
#include "engine/vehicle/episode.h"

#include <span>

namespace twintrack {

/// Residuals are taken every this many output samples, the first of them this many after the start.
inline constexpr int residualStride = 4;

/// How many columns of a Jacobian one pass over the episodes gives. More would not fit the first-level cache.
inline constexpr int columnsPerPass = 16;

/// One episode for a kernel, and where its results go.
struct Rollout {
    const Episode* episode = nullptr;
    Constants<double> constants{};
    int startGear = 0;                    ///< from 0
    OutputSample* trajectory = nullptr;   ///< steps + 1 samples
    const OutputSample* anchor = nullptr; ///< a trajectory to follow; all rollouts of a call have one, or none
    bool anchorIsDefect = false;          ///< `anchor` holds what to add at each sample
    float* jacobian = nullptr;            ///< by column, then by output, then by time
    const float* weights = nullptr;       ///< of the outputs in a weighted sum, by output and then by time
    float* gradient = nullptr;            ///< of that sum, by slot
};

/// The car models, compiled for one instruction set. Each call takes up to `lanes` rollouts, with inputs of the same
/// kinds.
struct Kernels {
    const char* name;
    int lanes;
    void (*singleTrack)(std::span<const Rollout>);
    void (*fullVehicle)(std::span<const Rollout>);
    /// The single-track model with its derivatives for up to columnsPerPass slots, from column `first` on.
    void (*differentiate)(std::span<const Rollout>, std::span<const Role> outputs, std::span<const int> slots,
                          int first);
    /// The gradient of a weighted sum of the single-track model's outputs, for any number of slots. It gives no
    /// trajectory.
    void (*gradient)(std::span<const Rollout>, std::span<const Role> outputs, std::span<const int> slots);
};

/// For any processor of this family: SSE2 on x86-64, Neon on Arm.
extern const Kernels portableKernels;
extern const Kernels avx2Kernels;

/// The widest that this processor runs.
const Kernels& fastestKernels();

} // namespace twintrack
