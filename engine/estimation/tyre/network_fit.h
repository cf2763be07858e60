#pragma once

#include "engine/core/job.h"
#include "engine/vehicle/tyre/network_tyre.h"

namespace twintrack {

struct NetworkFitOptions {
    int starts = 8;
    int trialIterations = 40; ///< of every start
    int finalists = 2;        ///< the starts that go on after that
    int maxIterations = 400;
    int patience = 40; ///< iterations without a better validation error before a start is stopped
    std::uint32_t seed = 1;
};

struct NetworkFit {
    NetworkTyre tyre;
    int iterations = 0; ///< of all starts together
};

/// Fits the network to `training` by Levenberg-Marquardt from several random starts, and gives the weights that did
/// best on `validation`. The same seed gives the same network.
NetworkFit fitNetwork(std::span<const RigPoint> training, std::span<const RigPoint> validation,
                      const NetworkFitOptions& options = {}, const Job& job = {});

} // namespace twintrack
