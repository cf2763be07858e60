#pragma once

#include "engine/core/language.h"

#include <stdexcept>
#include <utility>

namespace twintrack {

/// A wrong call or bad input (exit status 2). The message names the file, the place and the cure.
class InputError : public std::runtime_error {
public:
    template <class... Arguments>
    explicit InputError(fmt::format_string<Arguments...> message, Arguments&&... arguments)
        : std::runtime_error(say(message, std::forward<Arguments>(arguments)...)) {}
};

/// The input was sound but the work failed, such as a full disk or a fit that diverged (exit status 1).
class Failure : public std::runtime_error {
public:
    template <class... Arguments>
    explicit Failure(fmt::format_string<Arguments...> message, Arguments&&... arguments)
        : std::runtime_error(say(message, std::forward<Arguments>(arguments)...)) {}
};

/// Unwinds a job whose stop token was triggered.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("Cancelled") {}
};

} // namespace twintrack
