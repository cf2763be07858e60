#pragma once

#include "engine/project/archive.h"
#include "engine/project/warm_start.h"

namespace twintrack {

/// Null for none.
Json storeWarmStart(const WarmStart* start);
/// Null for none, and for one of another version of the program, whose parameters may be others.
std::shared_ptr<const WarmStart> loadWarmStart(const Json& json);

} // namespace twintrack
