#pragma once

#include "engine/log/log.h"

namespace twintrack {

/// What the handling figures need to know of the vehicle.
struct HandlingGeometry {
    double wheelbase = 0;
    double lf = 0;
    double steeringRatio = 1; ///< used if only the hand wheel was logged
};

/// The channels of the handling figures on one even time base, NaN where they are masked or missing. A real log and
/// its simulation are brought to the same times, so that each figure is taken from the same moments of both.
struct EvenMotion {
    static constexpr double rate = 50; // Hz

    /// The inputs come from `real`, and the motion from `moving`: the same log, or a simulation of it.
    EvenMotion(const Log& real, const Log& moving, const HandlingGeometry& vehicle);

    [[nodiscard]] std::size_t size() const { return time.size(); }
    static constexpr std::size_t samplesIn(double seconds) { return static_cast<std::size_t>(seconds * rate); }
    /// Without what is faster than `cutoff` Hz, and without delay.
    [[nodiscard]] std::vector<double> smoothed(const std::vector<double>& values, double cutoff) const;
    /// Below this, steering is geometry and not tyres: 5 m/s for a car.
    [[nodiscard]] double leastSpeed() const;

    HandlingGeometry geometry;
    Samples time;
    std::vector<double> steer; ///< at the road wheel
    std::vector<double> brake; ///< pedal or pressure
    std::vector<double> vx;
    std::vector<double> vy;
    std::vector<double> yawRate;
    std::vector<double> roll;
    std::vector<double> pitch;
};

/// One thing, as the real vehicle and as the simulated one show it.
template <class T>
struct RealAndSimulated {
    T real;
    T simulated;
};

using MotionPair = RealAndSimulated<const EvenMotion&>;

} // namespace twintrack
