#pragma once

#include "engine/core/job.h"
#include "engine/evaluation/lab/measured_motion.h"
#include "engine/evaluation/score.h"

namespace twintrack::lab {

inline constexpr double shortestHorizon = 0.2; // s
inline constexpr double longestHorizon = 10;

/// A run of whole periods, with what was measured during it.
struct Window {
    Episode episode;           ///< its start state holds nothing that was measured later
    std::vector<Input> before; ///< the inputs up to its start, for the actuators
    std::vector<Input> inputs;
    std::vector<Triple<double>> measured; ///< velocities at the start and after each step; NaN where none counts

    [[nodiscard]] State startFor(const Vehicle& vehicle) const;
};

/// The one split of the logs on which every model is trained and scored.
struct LabData {
    Wiring wiring;
    Extremes extremes;
    std::vector<std::shared_ptr<const Drive>> drives; ///< by Episode::log
    std::vector<Window> fitting;                      ///< they overlap, and all are as long as the horizon
    std::vector<Window> choosing; ///< from other stretches of the training logs: for thresholds and when to stop
    std::vector<Window> longRuns; ///< from the training logs: to see whether a model diverges
    std::vector<Window> scoring;  ///< never seen in training; they follow each other
    ScoredOn scoredOn = ScoredOn::Validation;
    double trainingSeconds = 0;
    Triple<double> weights{}; ///< one over each velocity's standard deviation in training; 0 if it is not fitted
    std::vector<std::string> notes;
};

/// Throws InputError, naming the cause and the cure, if the logs allow no comparison over `horizon` seconds.
LabData prepareLabData(std::span<const CleanedLog> logs, double horizon, const Job& job = {});

/// At most `count` of the windows, spread evenly.
std::vector<Window> spreadOut(std::span<const Window> windows, std::size_t count);

/// One over the standard deviation of each velocity that the wiring fits, or else 0.
Triple<double> weightsOf(std::span<const Window> windows, const Wiring& wiring);

} // namespace twintrack::lab
