#include "engine/vehicle/tyre/magic_tyre.h"

#include "engine/vehicle/tyre/magic_formula.h"

namespace twintrack {

Coefficients<double> absentCoefficients() {
    Coefficients<double> absent{};
    for (std::size_t i = 0; i < coefficientTable.size(); ++i)
        absent.values[i] = coefficientTable[i].has(mf::scale) ? 1 : 0;
    absent["PKY4"] = 2;
    return absent;
}

bool MagicTyre::uses(const CoefficientInfo& info) const {
    if (info.has(mf::pressure) && version == MagicVersion::Mf52 && std::isnan(nominalPressure))
        return false;
    return !info.has(version == MagicVersion::Mf52 ? mf::only61 : mf::only52);
}

TyreForces MagicTyre::forces(const TyreInput& input) const {
    if (input.load <= 0)
        return {0, 0};
    return {magicFx(*this, coefficients, input), magicFy(*this, coefficients, input)};
}

} // namespace twintrack
