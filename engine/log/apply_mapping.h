#pragma once

#include "engine/log/mapping.h"

namespace twintrack {

/// The files of one drive as a log: mapped columns under their roles in SI, the rest as the files have them, all at
/// the files' own times in seconds. Yaw is unwrapped. Files that share a role must follow one another in time, and are
/// joined. Throws InputError, naming the file, the column and the cure, where the mapping is incomplete.
Log applyMapping(std::span<const Source> sources, const Mapping& mapping);

/// What to multiply the file's numbers by, after scale and offset, to get SI. Throws InputError if the unit is missing
/// or does not suit the role.
double factorToSi(const Source& source, const ColumnMapping& column);

} // namespace twintrack
