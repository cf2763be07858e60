#pragma once

#include "engine/project/model_lab.h"
#include "engine/project/project.h"

namespace twintrack::lab {

/// The project's lab, or a new one.
ModelLab labOf(const Project& project);

/// Trains these models on the project's logs, and scores them beside hold and the project's calibrated vehicle. Models
/// that the project has from the same data are kept. Throws InputError or Cancelled.
Results compareModels(const Project& project, std::span<const Kind> kinds, const Job& job = {});

void keepResults(Project& project, Results results);

/// Whether the logs, masks, vehicle, horizon and seed are still those that the results were made from.
bool isUpToDate(const Results& results, const Project& project);

} // namespace twintrack::lab
