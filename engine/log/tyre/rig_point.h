#pragma once

#include "engine/core/constants.h"
#include "engine/core/names.h"

#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

namespace twintrack {

inline constexpr double rigDegree = std::numbers::pi / 180;

/// How a tyre meets the road. SI, in ISO-W axes: the load is positive, a driving slip ratio gives a positive Fx, and a
/// positive slip angle gives a negative Fy.
struct TyreInput {
    double load = 0;
    double slipRatio = 0;
    double slipAngle = 0;
    double camber = 0;
    double pressure = notANumber; ///< NaN: the tyre's own
};

inline constexpr std::array tyreInputs{&TyreInput::load, &TyreInput::slipRatio, &TyreInput::slipAngle,
                                       &TyreInput::camber, &TyreInput::pressure};

/// A force that was not measured, or is not modelled, is NaN.
struct TyreForces {
    double fx = notANumber;
    double fy = notANumber;
};

inline constexpr std::array tyreForces{&TyreForces::fx, &TyreForces::fy};

enum class Regime : std::uint8_t { SlipAngle, SlipRatio, Combined };

template <>
struct Names<Regime> {
    static constexpr std::array names{"pure_slip_angle", "pure_slip_ratio", "combined"};
};

/// Slips up to these count as none: a rig holds zero no better.
inline constexpr double negligibleSlipAngle = 0.5 * rigDegree;
inline constexpr double negligibleSlipRatio = 0.01;

Regime regimeOf(const TyreInput& input);

struct RigPoint {
    TyreInput input;
    TyreForces forces;
    Regime regime = Regime::Combined;
};

/// The box that some inputs lie in. A side that is not known is infinite.
struct TyreRange {
    TyreInput lowest{-infinity, -infinity, -infinity, -infinity, -infinity};
    TyreInput highest{infinity, infinity, infinity, infinity, infinity};
    bool combined = true; ///< false where only its two axes of pure slip are covered

    /// Allows each side the width of a rig's noise.
    [[nodiscard]] bool contains(const TyreInput& input) const;
};

TyreRange rangeOf(std::span<const RigPoint> points);

/// What a set of points varies by enough for a fit to learn its effect.
struct RigCoverage {
    bool slipRatio = false; ///< and has Fx
    bool slipAngle = false; ///< and has Fy
    bool combined = false;
    bool load = false;
    bool camber = false;
    bool pressure = false;
};

RigCoverage coverageOf(std::span<const RigPoint> points);

double meanOf(std::span<const RigPoint> points, double TyreInput::* input);

/// At most `count` of the points, evenly spread and in their order.
std::vector<RigPoint> thinned(std::span<const RigPoint> points, std::size_t count);

} // namespace twintrack
