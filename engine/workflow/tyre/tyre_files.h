#pragma once

#include "engine/core/job.h"
#include "engine/project/tyre_lab.h"

namespace twintrack {

/// Reads rig data in any format that a log can have, or TYDEX. Throws InputError.
RigEntry openRig(const std::filesystem::path& file, const RigChoices& choices = {}, const Job& job = {});

/// Reads a .tir or a network. Throws InputError.
LabTyre openTyre(const std::filesystem::path& file);

/// Writes its file, with the fit's scores and notes at the head. Throws InputError if the extension is the other
/// kind's.
void saveTyre(const LabTyre& tyre, const std::filesystem::path& file);

struct TyreEvaluation {
    std::string csv;
    std::vector<std::string> notes;
};

/// The table of `points`, which is in ISO-W axes, with the tyre's Fx and Fy in place of any that it has. A network's
/// table also marks the rows outside its training range. Throws InputError.
TyreEvaluation evaluateTyre(const TyreModel& tyre, const Source& points, const ColumnChoices& choices = {});

} // namespace twintrack
