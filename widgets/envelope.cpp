#include "widgets/envelope.h"

#include <cmath>

namespace twintrack {

Envelope::Envelope(Samples values) : values_(std::move(values)) {
    for (std::size_t count = values_.size() / fanOut; count > 0; count /= fanOut) {
        std::vector<Extremes> coarser(count);
        for (std::size_t i = 0; i < count; ++i) {
            Extremes extremes;
            for (std::size_t k = 0; k < fanOut; ++k)
                extremes.include(block(levels_.size(), i * fanOut + k));
            coarser[i] = extremes;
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
