#pragma once

#include "engine/evaluation/drive.h"
#include "engine/evaluation/score.h"

namespace twintrack {

/// Runs that cover `stretch` of a drive, restarting every `window` seconds from its start; 0 is one free run. A run
/// also restarts after masked or missing inputs, and does not restart while the speed is masked or missing.
std::vector<Episode> scheduleRuns(const Drive& drive, Stretch stretch, double window);

/// Runs of a simulator over one drive, in the order of time.
struct Replay {
    const Drive& drive;
    std::span<const Episode> episodes;
    std::span<const Trajectory> trajectories;
};

/// The errors of the fitted channels, at the log's own samples.
std::vector<Score> scoreReplay(const Replay& replay, ScoredOn data, double window);

/// The simulated channels at the times of the log's speed, with a pose integrated from each start. Those that the
/// simulator does not give are left out.
Log traceOf(const Replay& replay);

/// The mean over channels of RMSE over the hold RMSE, pooled over the logs, of the windowed scores on this data; of
/// the free runs if nothing was windowed. NaN if there are none.
double errorAgainstHold(std::span<const Score> scores, ScoredOn data);

} // namespace twintrack
