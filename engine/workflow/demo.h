#pragma once

#include "engine/core/job.h"
#include "engine/project/project.h"

namespace twintrack {

/// The vehicle and logs of datasets/demo, which are compiled into the program. They are simulated, and named so.
Project demoProject(const Job& job = {});
/// The same for datasets/bumper-car.
Project bumperCarProject(const Job& job = {});

} // namespace twintrack
