#include "app/commands/mask_argument.h"

#include <charconv>
#include <cmath>

namespace twintrack {

void addMaskArgument(CleanedLog& log, std::string_view stretch) {
    Mask mask{.reason = "--mask"};
    const char* const end = stretch.data() + stretch.size();
    const auto first = std::from_chars(stretch.data(), end, mask.stretch.start);
    const bool hasDash = first.ec == std::errc() && first.ptr != end && *first.ptr == '-';
    const auto second = hasDash ? std::from_chars(first.ptr + 1, end, mask.stretch.end) : first;
    if (!hasDash || second.ec != std::errc() || second.ptr != end || !std::isfinite(mask.stretch.length()) ||
        mask.stretch.length() <= 0)
        throw InputError("--mask: \"{}\" is not START-END. Give two rising times in seconds, such as 12.5-20.",
                         stretch);
    const Stretch extent = log.log.extent();
    if (mask.stretch.end < extent.start || mask.stretch.start > extent.end)
        throw InputError(
            "--mask: {} lies outside {}, whose time runs from {:.3f} to {:.3f} s. Give times as the log has them.",
            stretch, log.log.name, extent.start, extent.end);
    log.masks.push_back(std::move(mask));
}

} // namespace twintrack
