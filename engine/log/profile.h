#pragma once

#include "engine/log/mapping.h"

namespace twintrack {

/// A mapping kept for other files of the same layout.
struct Profile {
    std::string name;
    Mapping mapping;
    /// Set in a profile for all that one tool exports: a file with any two of these columns is that tool's. Its mapped
    /// columns are then each optional, the first one present takes a role, and a unit that the file states wins.
    std::vector<std::string> recognisedBy;

    bool operator==(const Profile&) const = default;
};

/// Throws InputError naming `origin` and the cause.
Profile parseProfile(const Json& json, std::string_view origin);
std::string profileText(const Profile& profile);

/// The part of the profile that suits this file, if any does.
std::optional<FileMapping> matchProfile(const Profile& profile, const Source& source);

/// The profile's mapping for these files, in whatever order they come. Throws InputError naming what a file lacks.
Mapping mappingFromProfile(const Profile& profile, std::span<const Source> sources);

} // namespace twintrack
