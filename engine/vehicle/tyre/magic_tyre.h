#pragma once

#include "engine/log/tyre/rig_point.h"
#include "engine/vehicle/tyre/coefficients.h"

namespace twintrack {

/// The two sets of equations for Fx and Fy. PAC2002 shares MF 5.2's, and MF 6.2 shares MF 6.1's.
enum class MagicVersion : std::uint8_t { Mf52, Mf61 };

/// What a property file means by leaving a coefficient out: 1 for a scale factor, 2 for PKY4, and otherwise 0.
Coefficients<double> absentCoefficients();

/// A tyre by Pacejka's Magic Formula, in steady state.
struct MagicTyre {
    MagicVersion version = MagicVersion::Mf52;
    double nominalLoad = 0;              ///< FNOMIN
    double nominalPressure = notANumber; ///< NOMPRES; without one, pressure has no effect
    double pressure = notANumber;        ///< INFLPRES, for inputs that give none
    Coefficients<double> coefficients = absentCoefficients();
    TyreRange range; ///< where it is valid; inputs are not clamped to it
    /// The property file that it was read from, if any, so that writing it again keeps what is not used here.
    std::string propertyFile;

    /// Whether this version's equations have the coefficient.
    [[nodiscard]] bool uses(const CoefficientInfo& info) const;
    [[nodiscard]] TyreForces forces(const TyreInput& input) const;
};

} // namespace twintrack
