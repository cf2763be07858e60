#pragma once

#include "engine/core/error.h"

#include <array>
#include <string>
#include <string_view>

namespace twintrack {

/// Specialise with `static constexpr std::array names`, in the enumeration's order: the words for it in files and
/// commands.
template <class Enum>
struct Names;

template <class Enum>
concept Named = requires { Names<Enum>::names; };

template <Named Enum>
constexpr std::string_view nameOf(Enum value) {
    return Names<Enum>::names.at(static_cast<std::size_t>(value));
}

/// Throws InputError, listing the choices.
template <Named Enum>
Enum fromName(std::string_view name) {
    std::string choices;
    for (std::size_t i = 0; i < Names<Enum>::names.size(); ++i) {
        if (name == Names<Enum>::names[i])
            return static_cast<Enum>(i);
        choices.append(i == 0 ? "" : ", ").append(Names<Enum>::names[i]);
    }
    throw InputError("\"{}\" is not one of: {}.", name, choices);
}

} // namespace twintrack
