#pragma once

#include "engine/estimation/fold_models.h"

#include <set>

namespace twintrack {

using TermSet = std::set<Term>;

/// The terms that have a free parameter in the table.
TermSet termsOf(const ParameterTable& table);

/// The table with these terms' parameters fixed at the values at which they have no effect. Given values stay.
ParameterTable withTermsOff(ParameterTable table, const TermSet& off);

/// The pins that take these terms out of a refit.
FoldModels::Pins pinsFor(const ParameterSpace& space, const TermSet& off);

/// Adds to `off`, one by one, the least useful term of a fit that has them all on, until cross-validation supports all
/// that are left. Those in `kept` stay on.
TermSet dropUnsupportedTerms(const FoldModels& models, TermSet off, const TermSet& kept);

/// The share by which the cross-validated error is greater without the term, the others being as they are.
double worthOf(Term term, const FoldModels& models, TermSet off);

} // namespace twintrack
