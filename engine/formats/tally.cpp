#include "engine/formats/tally.h"

#include <fmt/format.h>

namespace twintrack {

std::string Tally::describe(std::string_view kindOfPlace, std::size_t place) const {
    return fmt::format("At {} {}{}", kindOfPlace, place, count > 1 ? fmt::format(" and {} more", count - 1) : "");
}

void LeftOut::add(std::string name) {
    constexpr std::size_t mostNamed = 8;
    if (count_++ < mostNamed)
        names_.push_back(std::move(name));
}

void LeftOut::noteIn(Source& source, std::string_view reason) const {
    if (count_ > 0)
        source.notes.push_back(
            fmt::format("Left out, as {}: {}{}.", reason, fmt::join(names_, ", "),
                        count_ > names_.size() ? fmt::format(" and {} more", count_ - names_.size()) : ""));
}

} // namespace twintrack
