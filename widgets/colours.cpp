#include "widgets/colours.h"

#include <algorithm>
#include <cmath>

namespace twintrack {

QColor colours::scale(double share) {
    constexpr std::array<QRgb, 5> stops{0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xf0d722};
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto mix = [&](int (*part)(QRgb)) {
        return qRound(std::lerp(part(stops.at(below)), part(stops.at(below + 1)), place - static_cast<double>(below)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

} // namespace twintrack
