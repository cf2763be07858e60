#include "engine/log/mask.h"

#include "engine/core/constants.h"
#include "engine/core/json.h"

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

void to_json(Json& json, const Mask& mask) {
    json = {
        {"start", mask.stretch.start}, {"end", mask.stretch.end}, {"channel", mask.channel}, {"reason", mask.reason}};
}

void from_json(const Json& json, Mask& mask) {
    mask = {{json.at("start"), json.at("end")}, json.at("channel").get<std::optional<Role>>(), json.at("reason")};
}

} // namespace twintrack
