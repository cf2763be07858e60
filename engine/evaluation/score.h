#pragma once

#include "engine/log/cleaned_log.h"

namespace twintrack {

/// The horizon of training and of the windowed scores, in seconds.
inline constexpr double standardWindow = 5;

/// The data behind a score.
enum class ScoredOn : std::uint8_t {
    Training,
    Validation, ///< logs or stretches that the user kept out of training
    HeldOut,    ///< stretches of the training logs, scored before the final refit took them in
};

template <>
struct Names<ScoredOn> {
    static constexpr std::array names{"training", "validation", "held_out"};
};

struct ErrorSize {
    double rmse = 0;
    double maximum = 0;

    bool operator==(const ErrorSize&) const = default;
};

/// The error of one channel of one log, in the channel's SI unit, without masked samples.
struct Score {
    std::string log;
    ScoredOn data = ScoredOn::Training;
    double window = 0; ///< seconds between restarts from the measured state; 0 is one free run
    Role channel = Role::Vx;
    ErrorSize model;
    ErrorSize hold; ///< of holding each window's start state: the floor that any model must beat
    std::size_t samples = 0;

    bool operator==(const Score&) const = default;
};

} // namespace twintrack
