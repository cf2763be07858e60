#include "engine/formats/canonical_csv.h"

#include "engine/core/constants.h"
#include "engine/core/parallel.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace twintrack {
namespace {

struct CsvCursor {
    const Channel* channel;
    std::size_t next = 0;

    [[nodiscard]] double time() const { return next < channel->time.size() ? channel->time[next] : infinity; }
};

void appendCsvNumber(std::string& text, double value) {
    std::array<char, 32> digits{};
    if (std::isfinite(value))
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

/// The rows from one time up to, but without, another.
std::string rowsBetween(std::span<const Channel* const> channels, double from, double until) {
    std::vector<CsvCursor> cursors;
    cursors.reserve(channels.size());
    for (const Channel* channel : channels)
        cursors.push_back({channel, channel->countUpTo(std::nextafter(from, -infinity))});
    std::string text;
    while (true) {
        double time = infinity;
        for (const CsvCursor& cursor : cursors)
            time = std::min(time, cursor.time());
        if (time >= until)
            return text;
        appendCsvNumber(text, time);
        for (CsvCursor& cursor : cursors) {
            text += ',';
            if (cursor.time() == time)
                appendCsvNumber(text, cursor.channel->values[cursor.next++]);
        }
        text += '\n';
    }
}

} // namespace

std::string canonicalCsv(const Log& log) {
    std::string text = "time [s]";
    std::vector<const Channel*> channels;
    Samples busiest;
    for (const Channel& channel : log.channels)
        if (channel.role) {
            text += fmt::format(",{} [{}]", infoOf(*channel.role).name, infoOf(*channel.role).unit);
            channels.push_back(&channel);
            busiest = channel.time.size() > busiest.size() ? channel.time : busiest;
        }
    text += '\n';

    constexpr std::size_t rowsPerPart = 4096;
    constexpr std::size_t partsAtOnce = 32;
    const std::size_t count = busiest.size() / rowsPerPart + 1;
    const auto startOf = [&](std::size_t part) {
        return part == 0 ? -infinity : part * rowsPerPart < busiest.size() ? busiest[part * rowsPerPart] : infinity;
    };
    for (std::size_t first = 0; first < count; first += partsAtOnce) {
        std::vector<std::string> parts(std::min(partsAtOnce, count - first));
        parallelFor(parts.size(), [&](std::size_t i) {
            parts[i] = rowsBetween(channels, startOf(first + i), startOf(first + i + 1));
        });
        for (const std::string& part : parts)
            text += part;
        if (first == 0) // room that stays unused costs nothing, and growing would copy it all
            text.reserve(text.size() / parts.size() * count * 3 / 2);
    }
    return text;
}

} // namespace twintrack
