#include "widgets/envelope.h"

#include <cmath>

namespace twintrack {
namespace {

/// Without a branch, and in two chains. It passes over NaN, but not over infinities.
template <std::size_t Count>
Extremes extremesOf(const double* values) {
    Extremes even;
    Extremes odd;
#pragma GCC unroll 16
    for (std::size_t k = 0; k < Count; k += 2) {
        even.include({values[k], values[k]});
        odd.include({values[k + 1], values[k + 1]});
    }
    even.include(odd);
    return even;
}

} // namespace

Envelope::Envelope(Samples values) : values_(std::move(values)) {
    for (std::size_t count = values_.size() / fanOut; count > 0; count /= fanOut) {
        std::vector<Extremes> coarser(count);
        for (std::size_t i = 0; i < count; ++i) {
            if (levels_.empty())
                coarser[i] = extremesOf<fanOut>(values_.data() + i * fanOut);
            if (!std::isfinite(coarser[i].high - coarser[i].low)) {
                coarser[i] = {};
                for (std::size_t k = 0; k < fanOut; ++k)
                    coarser[i].include(block(levels_.size(), i * fanOut + k));
            }
        }
        levels_.push_back(std::move(coarser));
    }
}

Extremes Envelope::block(std::size_t level, std::size_t index) const {
    if (level > 0)
        return levels_[level - 1][index];
    const double value = values_[index];
    return std::isfinite(value) ? Extremes{value, value} : Extremes{};
}

Extremes Envelope::over(std::size_t begin, std::size_t end) const {
    Extremes extremes;
    for (std::size_t level = 0; begin < end; ++level, begin /= fanOut, end /= fanOut) {
        while (begin < end && begin % fanOut != 0)
            extremes.include(block(level, begin++));
        while (begin < end && end % fanOut != 0)
            extremes.include(block(level, --end));
    }
    return extremes;
}

} // namespace twintrack
