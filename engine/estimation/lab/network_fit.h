#pragma once

#include "engine/estimation/lab/network_gradient.h"

namespace twintrack::lab {

/// The network of this kind on `base`, which gives the vehicle and any sparse terms. Its last layer is zero, so that it
/// changes nothing yet.
NetworkInTraining untrainedNetwork(Kind kind, const Model& base, const LabData& data, std::uint32_t seed);

/// Trains that network by Adam on the error over whole windows. Gives it as it was when it did best on the choosing
/// windows without diverging. The same seed gives the same result on any number of threads.
Model fitNetwork(Kind kind, const Model& base, const LabData& data, std::uint32_t seed, const Job& job = {});

} // namespace twintrack::lab
