#include "engine/log/mask.h"

#include "engine/core/constants.h"
#include "engine/core/json.h"

#include <algorithm>

namespace twintrack {

Log withoutMasked(Log log, std::span<const Mask> masks) {
    for (Channel& channel : log.channels) {
        if (!channel.role || masks.empty())
            continue;
        std::vector<double> values(channel.values.begin(), channel.values.end());
        for (const Mask& mask : masks)
            for (std::size_t i = channel.countUpTo(mask.stretch.end);
                 mask.covers(*channel.role) && i > 0 && channel.time[i - 1] >= mask.stretch.start; --i)
                values[i - 1] = notANumber;
        channel.values = std::move(values);
    }
    return log;
}

std::vector<Stretch> united(std::vector<Stretch> stretches) {
    std::sort(stretches.begin(), stretches.end(), [](const Stretch& a, const Stretch& b) { return a.start < b.start; });
    std::vector<Stretch> apart;
    for (const Stretch& stretch : stretches)
        if (apart.empty() || stretch.start > apart.back().end)
            apart.push_back(stretch);
        else
            apart.back().end = std::max(apart.back().end, stretch.end);
    return apart;
}

double maskedSeconds(const Log& log, std::span<const Mask> masks) {
    const Stretch whole = log.extent();
    std::vector<Stretch> stretches;
    for (const Mask& mask : masks)
        if (!mask.channel)
            stretches.push_back(mask.stretch);
    double seconds = 0;
    for (const Stretch& stretch : united(std::move(stretches)))
        seconds += std::max(0.0, std::min(stretch.end, whole.end) - std::max(stretch.start, whole.start));
    return seconds;
}

void to_json(Json& json, const Mask& mask) {
    json = {
        {"start", mask.stretch.start}, {"end", mask.stretch.end}, {"channel", mask.channel}, {"reason", mask.reason}};
}

void from_json(const Json& json, Mask& mask) {
    mask = {{json.at("start"), json.at("end")}, json.at("channel").get<std::optional<Role>>(), json.at("reason")};
}

} // namespace twintrack
