#include "widgets/outline.h"

#include <bit>
#include <cmath>

namespace twintrack {
namespace {

/// The end of the samples from `first` on that are before `limit`. Among very many, it is rounded down to the edge of a
/// block of the envelope, and `usual`, the count in the last column, spares the search.
std::size_t endOfColumn(const Samples& time, std::size_t first, std::size_t end, double limit, std::size_t usual) {
    const auto rounded = [&](std::size_t index) {
        const std::size_t block = std::bit_floor((index - first) / 8 + 1);
        return block < 16 ? index : index / block * block;
    };
    if (const std::size_t guess = rounded(first + usual);
        usual >= 64 && guess < end && time[guess] <= limit && time[guess] > std::midpoint(time[first], limit))
        return guess;
    std::size_t reach = std::max<std::size_t>(2 * usual, 2);
    while (first + reach < end && time[first + reach] < limit)
        reach *= 2;
    const double* const found =
        std::lower_bound(time.data() + first + 1, time.data() + std::min(first + reach, end), limit);
    return rounded(found - time.data());
}

} // namespace

Outline outlineOf(const Samples& time, const Envelope& envelope, const TraceView& view) {
    const Samples& values = envelope.values();
    const double perSecond = view.area.width() / view.times.length();
    const double perValue = view.area.height() / (view.values.high - view.values.low);
    Outline outline{{{}}};
    double ink = 0; // pixels, up and down
    const auto add = [&](double moment, double value) {
        constexpr double far = 1e5; // Qt's rasteriser overflows beyond this
        QPolygonF& line = outline.lines.back();
        if (std::isfinite(value)) {
            const QPointF point(std::clamp(view.area.left() + (moment - view.times.start) * perSecond, -far, far),
                                std::clamp(view.area.bottom() - (value - view.values.low) * perValue, -far, far));
            ink += line.isEmpty() ? 0 : std::min(std::abs(point.y() - line.last().y()), view.area.height());
            line.append(point);
        } else if (!line.isEmpty()) {
            outline.lines.emplace_back();
        }
    };

    const double columnTime = 1 / (perSecond * view.pixelRatio);
    const auto before = static_cast<std::size_t>(std::ranges::lower_bound(time, view.times.start) - time.begin());
    const auto upTo = static_cast<std::size_t>(std::ranges::upper_bound(time, view.times.end) - time.begin());
    const std::size_t end = std::min(upTo + 1, time.size());
    const auto usual =
        static_cast<std::size_t>(static_cast<double>(upTo - before) / (view.area.width() * view.pixelRatio));
    double latest = 0;
    for (std::size_t first = std::max<std::size_t>(before, 1) - 1, next = 0; first < end; first = next) {
        next = endOfColumn(time, first, end, time[first] + columnTime, usual);
        const Extremes extremes = envelope.over(first, next);
        if (next - first >= 32 && !extremes.empty()) { // the order within the column cannot be seen
            const bool rising = latest < std::midpoint(extremes.low, extremes.high);
            latest = rising ? extremes.high : extremes.low;
            add(time[first], rising ? extremes.low : extremes.high);
            add(time[first], latest);
            continue;
        }
        add(time[first], values[first]);
        if (next > first + 2 && !extremes.empty()) {
            const bool rising = values[first] < values[next - 1];
            add(time[first], rising ? extremes.low : extremes.high);
            add(time[next - 1], rising ? extremes.high : extremes.low);
        }
        if (next > first + 1)
            add(time[next - 1], values[next - 1]);
    }
    outline.isBand = ink > 8 * view.area.width() * view.pixelRatio;
    return outline;
}

} // namespace twintrack
