#pragma once

#include "engine/log/log.h"

namespace twintrack {

// Where a model is wrong. The real logs given here have NaN in place of all that is masked.

/// Simulated minus real, at the real channel's times.
Channel residualOf(const Channel& real, const Channel& simulated);

struct WindowError {
    Stretch window;
    Role channel = Role::Vx; ///< the one that is furthest off, for its size
    double rmse = 0;         ///< of that channel
    double share = 0;        ///< of the whole log's squared error, with each channel over its standard deviation
};

/// The windows that have residuals, worst first.
std::vector<WindowError> rankWindows(const Log& real, std::span<const Channel> residuals,
                                     std::span<const Stretch> windows);

/// A residual's size and mean in equal steps of another quantity. Steps with few samples are left out.
struct ErrorProfile {
    std::vector<double> centres;
    std::vector<double> rmse;
    std::vector<double> bias;
};

ErrorProfile errorAgainst(const Channel& residual, const Channel& quantity);

/// The share of the logged time in a forward gear for which the simulator chose that gear. NaN if there is none.
double gearAgreement(const Channel& logged, const Channel& simulated);

} // namespace twintrack
