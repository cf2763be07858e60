#pragma once

#include "engine/evaluation/coverage.h"
#include "engine/evaluation/residuals.h"
#include "engine/project/project.h"
#include "engine/workflow/simulate.h"

namespace twintrack {

/// The log with NaN wherever a sample is not scored: under its own masks, and under those of any input.
Log scoredPart(const CleanedLog& log);

/// scoredPart() of the training logs, without the stretches that are kept for validation.
std::vector<Log> trainingParts(std::span<const CleanedLog> logs);

/// A sheet held against one log.
struct Review {
    CleanedLog log;            ///< with a pose to draw, and with the use that it had when the sheet was trained
    bool deadReckoned = false; ///< that pose is added up from the velocities
    Simulation simulation;
    std::vector<Channel> residuals; ///< of the fitted channels
    std::vector<WindowError> worstWindows;
    std::vector<Stretch> beyondTraining;
};

/// Simulates the project's log `index`, restarting every `window` seconds; 0 is one free run. An external
/// simulator is not run: its kept runs are shown, and so are the scores that its sheet has.
Review reviewLog(const Sheet& sheet, const Project& project, std::size_t index, double window, const Job& job = {});

/// The errors on every log as it is now, windowed and free-running, then those that the sheet has from stretches that
/// were held out. A log that lacks the sheet's inputs is left out.
std::vector<Score> scoreProject(const Sheet& sheet, const Project& project, double window, const Job& job = {});

/// The score among `others` of the same log, data, horizon and channel. Null if there is none.
const Score* findLike(const Score& score, std::span<const Score> others);

/// The sheet with the values that the user has entered since it was trained, and without its scores and intervals.
/// Empty if there are no such values.
std::optional<Sheet> withEditedValues(const Sheet& sheet, const CalibrationSettings& settings);

/// Whether the project's logs or masks are no longer those that the sheet was trained with.
bool isOutOfDate(const Sheet& sheet, const Project& project);

} // namespace twintrack
