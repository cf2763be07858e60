#pragma once

#include "engine/formats/binary/field.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace twintrack {

/// Set in the identifier of a frame of the 29-bit kind, as in a DBC.
inline constexpr std::uint32_t extendedCanId = 0x8000'0000;

struct CanSignal {
    std::string name;
    std::string unit;
    Field field;
    double factor = 1;
    double offset = 0;
    bool selects = false;                ///< it is a multiplexer
    std::optional<std::size_t> selector; ///< the signal that says whether a frame holds this one
    std::vector<std::pair<std::uint64_t, std::uint64_t>> selectedBy; ///< ranges of the selector's raw value
};

struct CanMessage {
    std::string name;
    std::vector<CanSignal> contents;
};

struct Dbc {
    std::map<std::uint32_t, CanMessage> messages;
    bool j1939 = false; ///< messages are known by their parameter group, whoever sends them
};

/// Throws InputError naming the line.
Dbc parseDbc(std::string_view bytes);

} // namespace twintrack
