#pragma once

#include "engine/project/training.h"
#include "engine/workflow/lab/scorer.h"

namespace twintrack::lab {

/// The run's sheet, simulated on the lab's scoring windows. If it cannot be, the entry has only a note that says why.
Entry calibratedEntry(const TrainingRun& run, const LabData& data, const Scorer& scorer, const Job& job);

} // namespace twintrack::lab
