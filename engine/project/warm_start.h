#pragma once

#include "engine/estimation/first_guess/first_guess.h"

#include <set>

namespace twintrack {

/// Where the last calibration of a built-in car stood before it saw its held-out stretches. After masks have changed, a
/// refit goes on from here.
struct WarmStart {
    std::string inputs; ///< all that it was made from but the masks, as text
    FirstGuess guess;   ///< its table holds the fitted values
    std::set<Term> off;
    std::vector<std::vector<Stretch>> heldOut; ///< by training log
};

} // namespace twintrack
