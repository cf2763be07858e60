#pragma once

#include "engine/core/json.h"

namespace twintrack {

/// Runs `read`, and puts `place` before the message of whatever it finds wrong.
template <class Read>
auto readingAt(std::string_view place, const Read& read) {
    try {
        return read();
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        throw InputError("{}: {}.", place, what.substr(what.find("] ") + 2));
    } catch (const InputError& error) {
        throw InputError("{}: {}", place, error.what());
    }
}

} // namespace twintrack
