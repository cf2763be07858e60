#pragma once

#include "engine/core/job.h"
#include "engine/sheets/sheet.h"

namespace twintrack {

/// A manoeuvre that would pin a weak parameter down.
struct Advice {
    std::string parameter; ///< its label
    std::string manoeuvre;
    std::string instruction;
    double narrowing = 1; ///< the interval's width now, over its width with that drive too
};

/// For each weak parameter, the standard manoeuvre that narrows its interval most, the greatest gain first. The sheet's
/// vehicle drives each in simulation, logged with the sheet's channels and their errors in training. Parameters that no
/// manoeuvre would narrow by a fifth are left out.
std::vector<Advice> adviseManoeuvres(const Sheet& sheet, const Job& job = {});

} // namespace twintrack
