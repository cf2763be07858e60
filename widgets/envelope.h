#pragma once

#include "engine/core/constants.h"
#include "engine/log/log.h"

namespace twintrack {

struct Extremes {
    double low = infinity;
    double high = -infinity;

    [[nodiscard]] bool empty() const { return low > high; }
    void include(const Extremes& other) {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
    }
};

/// The least and greatest of any run of samples, from levels of detail, so that drawing a trace costs by its pixels and
/// not by its samples, and no spike is lost. Values that are not finite are left out.
class Envelope {
public:
    explicit Envelope(Samples values);

    [[nodiscard]] const Samples& values() const { return values_; }
    /// Of the samples from `begin` up to, but without, `end`.
    [[nodiscard]] Extremes over(std::size_t begin, std::size_t end) const;

private:
    static constexpr std::size_t fanOut = 16;
    [[nodiscard]] Extremes block(std::size_t level, std::size_t index) const;

    Samples values_;
    std::vector<std::vector<Extremes>> levels_; ///< each has one entry for `fanOut` of the one before
};

} // namespace twintrack
