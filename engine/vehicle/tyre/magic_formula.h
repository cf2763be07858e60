#pragma once

#include "engine/vehicle/magic_curve.h"
#include "engine/vehicle/tyre/magic_tyre.h"

/// Fx and Fy of MF 5.2 and MF 6.1 (Pacejka, Tire and Vehicle Dynamics, section 4.3.2), without turn slip.
///
/// `c` holds the coefficients as the number type T, so that a fit gets their derivatives; the version, nominal values
/// and scale factors are `tyre`'s. Angles enter as they are, not as tan α and sin γ. Every curvature is capped at 1.
namespace twintrack {
namespace mf {

/// Keeps a quotient finite for a tyre with no friction or stiffness.
inline constexpr double tiny = 1e-12;

inline double signOf(double x) {
    return (x > 0 ? 1.0 : 0.0) - (x < 0 ? 1.0 : 0.0);
}

/// Load and pressure as excesses over their nominal values.
struct Excess {
    double nominalLoad;
    double load;
    double pressure;

    Excess(const MagicTyre& tyre, const TyreInput& input)
        : nominalLoad(tyre.nominalLoad * tyre.coefficients["LFZO"]), load(input.load / nominalLoad - 1),
          pressure((std::isnan(input.pressure) ? tyre.pressure : input.pressure) / tyre.nominalPressure - 1) {
        if (std::isnan(pressure))
            pressure = 0;
    }
};

template <class T>
T pureForce(const T& slip, const T& stiffness, const T& shape, const T& peak, const T& curvature) {
    return peak * sin(magicAngle<T>(stiffness * slip / (shape * peak + tiny), shape, minimum(curvature, 1.0)));
}

/// The share of a force that is left under the other direction's slip.
template <class T>
T combinedWeight(double slip, const T& shift, const T& slope, const T& shape, const T& curvature) {
    const T capped = minimum(curvature, 1.0);
    return cos(magicAngle<T>(slope * (slip + shift), shape, capped)) / cos(magicAngle<T>(slope * shift, shape, capped));
}

/// cos(atan x).
template <class T>
T fading(const T& x) {
    return 1.0 / sqrt(1.0 + x * x);
}

} // namespace mf

template <class T>
T magicFx(const MagicTyre& tyre, const Coefficients<T>& c, const TyreInput& input) {
    const Coefficients<double>& scale = tyre.coefficients;
    const mf::Excess excess(tyre, input);
    const double fz = input.load;
    const double d = excess.load;
    const double p = excess.pressure;
    const double g = input.camber * scale["LGAX"];

    const T slip = input.slipRatio + (c["PHX1"] + c["PHX2"] * d) * scale["LHX"];
    const T peak = (c["PDX1"] + c["PDX2"] * d) * (1.0 - c["PDX3"] * (g * g)) *
                   (1.0 + c["PPX3"] * p + c["PPX4"] * (p * p)) * (fz * scale["LMUX"]);
    const T stiffness = (c["PKX1"] + c["PKX2"] * d) * exp(c["PKX3"] * d) * (1.0 + c["PPX1"] * p + c["PPX2"] * (p * p)) *
                        (fz * scale["LKX"]);
    const T curvature = (c["PEX1"] + c["PEX2"] * d + c["PEX3"] * (d * d)) *
                        (1.0 - c["PEX4"] * mf::signOf(valueOf(slip))) * scale["LEX"];
    const T pure = mf::pureForce<T>(slip, stiffness, c["PCX1"] * scale["LCX"], peak, curvature) +
                   (c["PVX1"] + c["PVX2"] * d) * (fz * scale["LVX"] * scale["LMUX"]);
    if (input.slipAngle == 0)
        return pure;

    const T slope = (c["RBX1"] + c["RBX3"] * (g * g)) * mf::fading<T>(c["RBX2"] * input.slipRatio) * scale["LXAL"];
    return pure * mf::combinedWeight<T>(input.slipAngle, c["RHX1"], slope, c["RCX1"], c["REX1"] + c["REX2"] * d);
}

template <class T>
T magicFy(const MagicTyre& tyre, const Coefficients<T>& c, const TyreInput& input) {
    const Coefficients<double>& scale = tyre.coefficients;
    const mf::Excess excess(tyre, input);
    const double fz = input.load;
    const double d = excess.load;
    const double p = excess.pressure;
    const double g = input.camber * scale["LGAY"];

    const T peak = (c["PDY1"] + c["PDY2"] * d) * (1.0 - c["PDY3"] * (g * g)) *
                   (1.0 + c["PPY3"] * p + c["PPY4"] * (p * p)) * (fz * scale["LMUY"]);
    const T stiffestLoad = (c["PKY2"] + c["PKY5"] * (g * g)) * (1.0 + c["PPY2"] * p) * excess.nominalLoad;
    const T stiffness = c["PKY1"] * (1.0 + c["PPY1"] * p) * (1.0 - c["PKY3"] * abs(g)) *
                        sin(c["PKY4"] * atan(fz / (stiffestLoad + mf::tiny))) * (excess.nominalLoad * scale["LKY"]);
    const T camberOffset = (c["PVY3"] + c["PVY4"] * d) * (fz * g * scale["LKYC"] * scale["LMUY"]);
    T slip = input.slipAngle + (c["PHY1"] + c["PHY2"] * d) * scale["LHY"];
    if (tyre.version == MagicVersion::Mf52)
        slip += c["PHY3"] * g;
    else
        slip += ((c["PKY6"] + c["PKY7"] * d) * (1.0 + c["PPY5"] * p) * (fz * g * scale["LKYC"]) - camberOffset) /
                (stiffness + mf::tiny);
    const T curvature = (c["PEY1"] + c["PEY2"] * d) *
                        (1.0 + c["PEY5"] * (g * g) - (c["PEY3"] + c["PEY4"] * g) * mf::signOf(valueOf(slip))) *
                        scale["LEY"];
    const T pure = mf::pureForce<T>(slip, stiffness, c["PCY1"] * scale["LCY"], peak, curvature) +
                   (c["PVY1"] + c["PVY2"] * d) * (fz * scale["LVY"] * scale["LMUY"]) + camberOffset;
    if (input.slipRatio == 0)
        return pure;

    const T slope =
        (c["RBY1"] + c["RBY4"] * (g * g)) * mf::fading<T>(c["RBY2"] * (input.slipAngle - c["RBY3"])) * scale["LYKA"];
    const T weight =
        mf::combinedWeight<T>(input.slipRatio, c["RHY1"] + c["RHY2"] * d, slope, c["RCY1"], c["REY1"] + c["REY2"] * d);
    return pure * weight + peak * (c["RVY1"] + c["RVY2"] * d + c["RVY3"] * input.camber) *
                               mf::fading<T>(c["RVY4"] * input.slipAngle) *
                               sin(c["RVY5"] * atan(c["RVY6"] * input.slipRatio)) * scale["LVYKA"];
}

} // namespace twintrack
