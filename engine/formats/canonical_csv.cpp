#include "engine/formats/canonical_csv.h"

#include "engine/core/constants.h"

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

} // namespace

std::string canonicalCsv(const Log& log) {
    std::string text = "time [s]";
    std::vector<CsvCursor> cursors;
    for (const Channel& channel : log.channels)
        if (channel.role) {
            text += fmt::format(",{} [{}]", infoOf(*channel.role).name, infoOf(*channel.role).unit);
            cursors.push_back({&channel});
        }
    text += '\n';
    while (true) {
        double time = infinity;
        for (const CsvCursor& cursor : cursors)
            time = std::min(time, cursor.time());
        if (time == infinity)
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

} // namespace twintrack
