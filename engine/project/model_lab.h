#pragma once

#include "engine/evaluation/lab/lab_score.h"
#include "engine/vehicle/lab/term_library.h"

namespace twintrack {
namespace lab {

struct Settings {
    double horizon = 2; ///< s, of training and of the scores
    std::string library = defaultLibrary();
};

/// One row of the comparison.
struct Entry {
    Kind kind = Kind::Hold;
    std::optional<Model> model; ///< empty for the calibrated vehicle, and for a model that was rejected
    LabScore score;
    int weights = 0; ///< the numbers that were fitted
    double nanosecondsPerStep = notANumber;
    double trainingSeconds = 0;
    std::vector<std::string> notes;
    std::vector<float> paths; ///< for each shown window and each of its moments, x and y from where it starts
};

/// A scored window whose paths are kept, to be drawn.
struct ShownWindow {
    std::string log;
    double start = 0;
    double widestSteering = 0; ///< rad
};

/// Models that were trained and scored on the same data.
struct Results {
    std::string madeFrom; ///< stands for the logs, the vehicle, the horizon and the seed
    std::string vehicle;
    double horizon = 0;
    ScoredOn scoredOn = ScoredOn::Validation;
    Role drive = Role::Throttle;
    std::optional<Role> brake;
    Role steering = Role::Steer;
    double bandWidth = 0; ///< rad, of LabScore::nmseBySteering
    std::vector<ShownWindow> shown;
    std::vector<float> realPaths; ///< as Entry::paths
    std::vector<Entry> entries;   ///< in the order of Kind
    std::vector<std::string> notes;

    /// Null if there is no such entry.
    [[nodiscard]] const Entry* find(Kind kind) const {
        const auto found = std::ranges::find(entries, kind, &Entry::kind);
        return found == entries.end() ? nullptr : &*found;
    }
};

} // namespace lab

struct ModelLab {
    lab::Settings settings;
    std::shared_ptr<const lab::Results> results; ///< null until models are trained
};

} // namespace twintrack
