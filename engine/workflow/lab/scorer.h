#pragma once

#include "engine/project/model_lab.h"

namespace twintrack::lab {

/// Holds every contender against the same windows.
class Scorer {
public:
    Scorer(const LabData& data, const VehicleFacts& facts);

    /// All that does not depend on a model.
    [[nodiscard]] Results blankResults() const;
    /// With the scores, paths and time of its model, if it has one.
    [[nodiscard]] Entry scored(Entry entry) const;
    /// With the scores and paths of these predictions, one for each scoring window.
    [[nodiscard]] Entry scored(Entry entry, std::span<const Prediction> predictions) const;

private:
    const LabData& data_;
    std::string vehicle_;
    Triple<double> weights_;
    SteeringBands bands_;
    std::vector<std::size_t> shown_; ///< among the scoring windows
};

} // namespace twintrack::lab
