#pragma once

#include "engine/log/cleaned_log.h"

namespace twintrack {

/// Masks "START-END", in the log's own seconds. Throws InputError if that is no stretch of the log.
void addMaskArgument(CleanedLog& log, std::string_view stretch);

} // namespace twintrack
