#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace twintrack {

/// English `text` in the user's language, or as it is where there is no translation.
std::string translated(std::string_view text);

/// Marks a table's English text for translation; translated() is applied where it is shown.
constexpr const char* translatable(const char* text) {
    return text;
}

/// A sentence for the user, translated and then formatted.
template <class... Arguments>
std::string say(fmt::format_string<Arguments...> message, Arguments&&... arguments) {
    const fmt::string_view english = message;
    return fmt::vformat(translated({english.data(), english.size()}), fmt::make_format_args(arguments...));
}

} // namespace twintrack
