#pragma once

#include "engine/evaluation/tyre/tyre_score.h"
#include "engine/vehicle/parameter.h"

namespace twintrack {

/// The simulators' tyre has ten constants, where a full tyre has some sixty.
struct ReducedTyres {
    std::vector<double> values; ///< of all the car's slots
    std::vector<int> slots;     ///< those that the tyres set
    /// For each axle that has a tyre: the simulators' forces less its own, by regime.
    std::array<std::vector<TyreScore>, 2> scores;
};

/// Fits the car's tyre constants to a tyre on either axle or both (null: none), over 0.5 to 1.5 times the static load,
/// up to 12° and a slip ratio of 0.15 in pure slip, and up to 6° and 0.08 in combined slip. It fits the mean of a left
/// and a right tyre, whose offsets cancel. It keeps within the tyre's range, and sets only what the tyre knows.
ReducedTyres reduceTyres(const ParameterTable& car, std::array<const TyreModel*, 2> tyres);

} // namespace twintrack
