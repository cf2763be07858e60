#pragma once

#include <string>
#include <string_view>

namespace twintrack {

/// Changes only A to Z, so it is the same in any locale.
inline std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& character : lower)
        if (character >= 'A' && character <= 'Z')
            character = static_cast<char>(character - 'A' + 'a');
    return lower;
}

} // namespace twintrack
