#pragma once

#include "engine/log/source.h"

#include <string_view>

namespace twintrack {

/// How often something happened in a file, and where first, so that one note tells of all of it.
struct Tally {
    std::size_t count = 0;
    std::size_t first = 0;

    void add(std::size_t place) { add(Tally{1, place}); }
    void add(const Tally& later) {
        first = count == 0 ? later.first : first;
        count += later.count;
    }
    /// "At line 12 and 3 more: `what`."
    [[nodiscard]] std::string note(std::size_t line, std::string_view what) const;
};

/// The names of channels that are not read, for one note.
class LeftOut {
public:
    void add(std::string name);
    void noteIn(Source& source, std::string_view reason) const;

private:
    std::vector<std::string> names_;
    std::size_t count_ = 0;
};

} // namespace twintrack
