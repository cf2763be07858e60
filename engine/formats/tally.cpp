#include "engine/formats/tally.h"

#include "engine/core/english.h"

#include <fmt/format.h>

namespace twintrack {

std::string Tally::note(std::size_t line, std::string_view what) const {
    return count > 1 ? english("At line {} and {} more: {}.", line, count - 1, what)
                     : english("At line {}: {}.", line, what);
}

void LeftOut::add(std::string name) {
    constexpr std::size_t mostNamed = 8;
    if (count_++ < mostNamed)
        names_.push_back(std::move(name));
}

void LeftOut::noteIn(Source& source, std::string_view reason) const {
    if (count_ > names_.size())
        source.notes.push_back(
            english("Left out, as {}: {} and {} more.", reason, fmt::join(names_, ", "), count_ - names_.size()));
    else if (count_ > 0)
        source.notes.push_back(english("Left out, as {}: {}.", reason, fmt::join(names_, ", ")));
}

} // namespace twintrack
