#pragma once

#include "engine/log/log.h"

namespace twintrack {

// What the logs have seen. They have NaN in place of all that does not count.

/// The quantities that place a moment of driving.
enum class Condition : std::uint8_t {
    Speed,
    LateralAcceleration, ///< vx × yaw rate, which neither roll nor a bank disturbs
    Pedal                ///< throttle minus brake; a brake pressure counts as a share of the log's highest
};

/// At the times of vx. Empty if the log lacks what it takes.
std::optional<Channel> conditionOf(const Log& log, Condition condition);

/// Seconds of driving in equal cells of speed (across) and another condition (up).
struct CoverageMap {
    static constexpr int columns = 20;
    static constexpr int rows = 16;

    std::array<double, 2> speeds{};
    std::array<double, 2> range{};
    std::vector<double> seconds; ///< row by row from the lowest; NaN where nothing was driven
};

std::optional<CoverageMap> coverageOf(std::span<const Log> logs, Condition condition);

/// Where `log` is faster, slower, corners harder or presses a pedal further than the training logs ever do, by more
/// than a twentieth of their range. In order.
std::vector<Stretch> beyondTraining(const Log& log, std::span<const Log> training);

} // namespace twintrack
