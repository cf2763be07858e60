#pragma once

#include "engine/core/language.h"

namespace twintrack {

/// A sentence for the user that may be kept in a file. It stays English, so that files are the same in every language.
/// Where it is shown, translated() knows it by its template.
template <class... Arguments>
std::string english(fmt::format_string<Arguments...> message, Arguments&&... arguments) {
    return fmt::format(message, std::forward<Arguments>(arguments)...);
}

} // namespace twintrack
