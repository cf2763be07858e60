#pragma once

#include "engine/log/profile.h"

namespace twintrack {

/// Something that a proposal had to guess. The dialog shows it; a command refuses to go on.
struct Doubt {
    enum class About : std::uint8_t { Time, Unit, Role };

    std::size_t file = 0;
    std::string column; ///< empty: the file's time
    std::string message;
    About about = About::Time;
};

struct Proposal {
    Mapping mapping;
    std::vector<Doubt> doubts;
    std::string profile;    ///< the name of the profile that it started from, if any
    bool canonical = false; ///< every mapped column is named after its role, and states its unit
};

/// Proposes time, roles and units from the columns' names and values. The first of `profiles` that suits a file
/// settles it, except that a tool's profile leaves the roles that it lacks to be proposed.
Proposal proposeMapping(std::span<const Source> sources, std::span<const Profile> profiles = {});

/// The unit that a column most likely has in this role, judged by its values.
std::string likelyUnit(const Column& column, Role role);
std::string likelyTimeUnit(const Column& column);

} // namespace twintrack
