#pragma once

#include "engine/evaluation/drive.h"
#include "engine/evaluation/score.h"
#include "engine/simulation/kernels/kernels.h"

namespace twintrack {

inline constexpr double residualPeriod = residualStride * outputPeriod; // s

/// Short runs with what was measured during them: the data of a fit. They are in the order of the logs and of time.
struct WindowSet {
    Wiring wiring;
    std::vector<std::shared_ptr<const Drive>> drives; ///< by Episode::log
    std::vector<Episode> episodes;
    /// For each window: by the wiring's outputs, then every residualPeriod from one period after the start. NaN where
    /// nothing counts.
    std::vector<std::vector<float>> measured;

    [[nodiscard]] std::size_t size() const { return episodes.size(); }
    [[nodiscard]] double seconds() const;
    /// One channel of one window, or nothing if the wiring lacks it.
    [[nodiscard]] std::span<const float> measuredIn(std::size_t window, Role role) const;
    /// Over all windows. NaN if the wiring lacks the channel.
    [[nodiscard]] double medianOf(Role role) const;
    [[nodiscard]] WindowSet subset(std::span<const std::size_t> windows) const;
    /// No more than `most`, spread evenly over the first `among`.
    [[nodiscard]] WindowSet thinned(std::size_t most, std::size_t among = SIZE_MAX) const;
};

/// Cuts what is neither masked, missing, standing still nor kept for validation into windows of about `length` seconds.
/// No window reaches across an end of the stretches that are kept `apart` in its log.
WindowSet cutWindows(std::span<const CleanedLog> logs, const Wiring& wiring, double length = standardWindow,
                     std::span<const std::vector<Stretch>> apart = {});

/// The runs of scheduleRuns() over these drives as the data of a fit, for a simulator that is costly to start.
WindowSet wholeRuns(std::span<const std::shared_ptr<const Drive>> drives, const Wiring& wiring, double window);

/// Each window cut into shorter ones, of about `length` seconds.
WindowSet splitWindows(const WindowSet& windows, double length);

/// The windows, split into those to fit and those to hold out: every fifth stretch of up to 15 s. With less than a
/// minute of driving, nothing is held out.
std::pair<WindowSet, WindowSet> holdOutStretches(const WindowSet& windows);

/// The same for given stretches, by log.
std::pair<WindowSet, WindowSet> holdOutStretches(const WindowSet& windows,
                                                 std::span<const std::vector<Stretch>> stretches);

/// By log, the stretches that the windows cover.
std::vector<std::vector<Stretch>> stretchesOf(const WindowSet& windows);

/// For each window, one of up to `folds` stretches of about equal length. A stretch does not reach across logs where
/// that can be avoided, since logs are often manoeuvres.
std::vector<int> assignFolds(const WindowSet& windows, int folds);

} // namespace twintrack
