#pragma once

#include "engine/log/mask.h"

namespace twintrack {

enum class DataUse : std::uint8_t { Training, Validation };

template <>
struct Names<DataUse> {
    static constexpr std::array names{"training", "validation"};
};

/// A log as training and scoring take it: mapped to roles in SI, with its cleaning steps applied.
struct CleanedLog {
    Log log;
    std::vector<Mask> masks;
    DataUse use = DataUse::Training;
    std::vector<Stretch> validationStretches; ///< parts of a training log that are kept for validation
    std::string hash;                         ///< SHA-256 of the source files
};

} // namespace twintrack
