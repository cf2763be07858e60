#pragma once

#include "engine/core/json_fwd.h"
#include "engine/core/names.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <optional>

namespace twintrack {

/// Throws InputError naming the file and the place.
Json readJson(const std::filesystem::path& file);

/// Indented, with a final newline.
std::string toText(const Json& json);

} // namespace twintrack

/// An empty optional is null.
template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
    static void to_json(twintrack::Json& json, const std::optional<T>& value) {
        json = value ? twintrack::Json(*value) : twintrack::Json(nullptr);
    }
    static void from_json(const twintrack::Json& json, std::optional<T>& value) {
        value = json.is_null() ? std::nullopt : std::optional<T>(json.get<T>());
    }
};

/// A named enumeration is its name, and an unknown name is an error.
template <twintrack::Named Enum>
struct nlohmann::adl_serializer<Enum, void> {
    static void to_json(twintrack::Json& json, Enum value) { json = twintrack::nameOf(value); }
    static void from_json(const twintrack::Json& json, Enum& value) {
        value = twintrack::fromName<Enum>(json.get<std::string>());
    }
};
