#pragma once

#include "app/report/report_pages.h"
#include "engine/log/mask.h"

namespace twintrack {

/// The height of one overlay, in points.
inline constexpr double overlayHeight = 104;

/// One channel over `span`: real in red, simulated in blue, and black where it is masked. Drawn as vectors, with the
/// extremes of each slice of time, so that a long log keeps its spikes and the file stays small.
void drawOverlay(ReportPages& pages, const Channel& real, const Channel& simulated, std::span<const Mask> masks,
                 Stretch span);

} // namespace twintrack
