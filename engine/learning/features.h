#pragma once

#include "engine/evaluation/windows.h"

#include <torch/types.h>

namespace twintrack {

/// Windows as the networks see them: window × time × feature, without dimensions, so that a scale car looks like a car.
struct Features {
    torch::Tensor controls; ///< x: throttle, brake, steer
    torch::Tensor motion;   ///< v: vx, vy, yaw rate
    torch::Tensor body;     ///< b: roll and pitch about their medians; 0 where unknown
    torch::Tensor known;    ///< 1 where b was measured
    torch::Tensor present;  ///< 1 up to each window's end

    [[nodiscard]] Features of(const std::vector<std::size_t>& windows) const;
};

/// `car` gives the wheelbase and the scales of the inputs.
Features featuresOf(const WindowSet& windows, std::span<const double> car);
/// With the zeros of roll and pitch that `trainedOn` gives, for a network that was trained on those windows.
Features featuresOf(const WindowSet& windows, std::span<const double> car, const WindowSet& trainedOn);

} // namespace twintrack
