#pragma once

#include "engine/evaluation/handling/motion.h"

#include <cmath>

namespace twintrack {

/// Angles that grow with lateral acceleration in steady cornering. The first two are without their share that is mere
/// geometry, so that corners of any radius and speed fall on one curve.
enum class CorneringAngle : std::uint8_t {
    Understeer, ///< steer − wheelbase × yaw rate / vx
    Sideslip,   ///< atan(vy / vx) − lr × yaw rate / vx
    Roll
};

struct CorneringCurve {
    std::vector<double> lateral; ///< vx × yaw rate, rising
    std::vector<double> angle;   ///< the mean in each step of 0.5 m/s²
    double gradient = 0;         ///< rad per m/s², over 1 to 4 m/s²; NaN if too little of that was driven
};

struct SteadyCornering {
    CorneringAngle angle = CorneringAngle::Understeer;
    RealAndSimulated<CorneringCurve> curves;
    double seconds = 0;
};

/// From the moments at which the real vehicle's speed and lateral acceleration hardly change. Empty if they are too
/// few.
std::optional<SteadyCornering> measureCornering(const MotionPair& motion, CorneringAngle angle);

/// In the style of ISO 19364: each tolerance is an offset plus a share of the value.
struct Tolerance {
    double offset = 0;
    double gain = 0;

    [[nodiscard]] double at(double value) const { return offset + gain * std::abs(value); }
};

struct ToleranceBand {
    std::vector<double> lower; ///< at the simulated curve's lateral accelerations
    std::vector<double> upper;
    int inside = 0; ///< how many points of the real curve lie within it
    int tested = 0; ///< how many lie along it
};

/// About the simulated curve. The tolerance of lateral acceleration widens it by the curve's slope.
ToleranceBand toleranceBand(const SteadyCornering& cornering, Tolerance lateral, Tolerance angle);

} // namespace twintrack
