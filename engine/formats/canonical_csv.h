#pragma once

#include "engine/log/log.h"

#include <string>

namespace twintrack {

/// The channels that have a role, in the log's order, under a header of `role [unit]` with `time [s]` first. There is
/// a row for each time of any of them; a cell is empty where its channel has no sample then, or NaN. Numbers are the
/// shortest that read back the same, in any locale.
std::string canonicalCsv(const Log& log);

} // namespace twintrack
