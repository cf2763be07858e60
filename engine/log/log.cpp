#include "engine/log/log.h"

#include "engine/core/constants.h"

#include <algorithm>
#include <cmath>

namespace twintrack {

std::size_t Channel::countUpTo(double moment) const {
    return static_cast<std::size_t>(std::upper_bound(time.begin(), time.end(), moment) - time.begin());
}

double Channel::at(double moment) const {
    const std::size_t next = countUpTo(moment);
    if (next > 0 && time[next - 1] == moment)
        return values[next - 1];
    if (next == 0 || next == time.size())
        return notANumber;
    return std::lerp(values[next - 1], values[next], (moment - time[next - 1]) / (time[next] - time[next - 1]));
}

Channel roleChannel(Role role, Samples time, Samples values) {
    const RoleInfo& info = infoOf(role);
    return {std::string(info.name), std::string(info.unit), role, std::move(time), std::move(values)};
}

const Channel* Log::find(Role role) const {
    const auto found =
        std::find_if(channels.begin(), channels.end(), [role](const Channel& channel) { return channel.role == role; });
    return found == channels.end() ? nullptr : &*found;
}

Stretch Log::extent() const {
    Stretch whole{infinity, -infinity};
    for (const Channel& channel : channels)
        if (!channel.time.empty())
            whole = {std::min(whole.start, channel.time.front()), std::max(whole.end, channel.time.back())};
    return whole.start <= whole.end ? whole : Stretch{};
}

} // namespace twintrack
