#pragma once

#include "engine/estimation/refinement.h"
#include "engine/estimation/single_track_fit.h"
#include "engine/estimation/term_selection.h"

namespace twintrack {

/// A car on its way to the logs. The table keeps the parameters of every term free, so that a term that is off can
/// still be tested; they then stand at the values at which they have no effect.
struct CarFit {
    ParameterTable table;
    TermSet off;
    TermSet forced;      ///< on or off by the user's choice
    Curvature curvature; ///< near the present values, if it is known

    /// The table that is fitted: without the terms that are off.
    [[nodiscard]] ParameterTable fittedTable() const { return withTermsOff(table, off); }
    void adopt(std::span<const double> values);
};

/// Fits the single-track model with all terms on, drops those that cross-validation does not support, and fits again.
void fitAndChooseTerms(CarFit& fit, const WindowSet& windows, const Job& job);

/// Fits the single-track model again from the present values, with the same terms.
void refitSingleTrack(CarFit& fit, const WindowSet& windows, const Job& job);

/// Brings a built-in simulator itself to the logs, by the anchored refinement.
void refineCar(CarFit& fit, const Simulator& simulator, const WindowSet& windows, const Job& job);

/// The fit's neighbourhood, with every term on, on the simulator's residuals.
FoldModels foldModelsOf(const CarFit& fit, const Simulator& simulator, const WindowSet& windows, const Job& job);

} // namespace twintrack
