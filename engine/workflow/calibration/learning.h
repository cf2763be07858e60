#pragma once

#include "engine/learning/module.h"

namespace twintrack {

/// Loads the module at the first call. Throws Failure if it cannot.
const LearningModule& learning();

} // namespace twintrack
