#pragma once

#include "engine/workflow/import.h"

namespace twintrack {

/// Writes the files of one drive as a canonical CSV: at their own times, or resampled to `rate` Hz if it is above 0.
/// Gives what the user should be told. Throws InputError rather than guess.
std::vector<std::string> convertLog(const std::vector<std::filesystem::path>& files, const ImportOptions& options,
                                    double rate, const std::filesystem::path& output, const Job& job = {});

/// Writes the mapping that the import dialog would propose, with the fixes that the laws of motion suggest, as a
/// profile. Gives every guess and fix in it, for the user to check.
std::vector<std::string> saveProposedProfile(const std::vector<std::filesystem::path>& files,
                                             const ImportOptions& options, const std::filesystem::path& output,
                                             const Job& job = {});

} // namespace twintrack
