#pragma once

#include "engine/estimation/car_fit.h"
#include "engine/estimation/first_guess/first_guess.h"
#include "engine/sheets/sheet.h"

namespace twintrack {

/// The parameters of a built-in car that have an effect, and its handling figures, with no word on how well they are
/// known.
std::vector<SheetParameter> listParameters(const ParameterTable& table, const Wiring& wiring,
                                           const Simulator& simulator);

/// Gives the sheet its parameters with their intervals and statuses, the inseparable pairs, and the verdict on each
/// term.
void assessParameters(Sheet& sheet, const CarFit& fit, const FirstGuess& guess, const FoldModels& models,
                      const Simulator& simulator);

} // namespace twintrack
