#pragma once

#include "engine/core/named_array.h"
#include "engine/sheets/sheet.h"

namespace twintrack {

struct LossCurve {
    std::string stage;
    std::vector<double> losses;

    bool operator==(const LossCurve&) const = default;
};

/// The outcome of pre-training or of baseline training, kept until its inputs change.
struct TrainedPhase {
    std::string inputs; ///< everything that it was made from, as text
    NamedArrays weights;
    LossCurve curve;
    std::string summary; ///< its held-out result, in a sentence

    bool operator==(const TrainedPhase&) const = default;
};

struct Networks {
    std::optional<TrainedPhase> pretraining;
    std::optional<TrainedPhase> baseline;

    bool operator==(const Networks&) const = default;
};

/// The vehicle after one step of a calibration: "baseline", "tailored", "single-track fit", "pinn" or "refined".
struct Stage {
    std::string name;
    Sheet sheet;      ///< can be simulated, and has its scores
    double error = 0; ///< the mean over channels of windowed RMSE over the hold RMSE, on `errorOn`
    ScoredOn errorOn = ScoredOn::Training;

    bool operator==(const Stage&) const = default;
};

/// One finished calibration.
struct TrainingRun {
    std::string name;
    std::vector<Stage> stages; ///< never empty; the last is the result
    std::vector<LossCurve> curves;
    NamedArrays weights; ///< of the tailoring module or the PINN
    double seconds = 0;

    [[nodiscard]] const Sheet& sheet() const { return stages.back().sheet; }
    bool operator==(const TrainingRun&) const = default;
};

} // namespace twintrack
