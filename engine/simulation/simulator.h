#pragma once

#include "engine/core/error.h"
#include "engine/core/job.h"
#include "engine/vehicle/episode.h"

#include <span>

namespace twintrack {

/// One run crashed, hung or gave nothing of use. A run with other values may still work.
class RunFailure : public Failure {
public:
    explicit RunFailure(const Failure& failure) : Failure(failure) {}
};

/// Anything that turns parameter values and driver inputs into motion. It gives no gradients.
class Simulator {
public:
    virtual ~Simulator() = default;

    /// One run: these values, in the order of the simulator's parameter table, over all the episodes.
    [[nodiscard]] virtual std::vector<Trajectory> run(std::span<const double> values, std::span<const Episode> episodes,
                                                      const Job& job) const = 0;
};

} // namespace twintrack
