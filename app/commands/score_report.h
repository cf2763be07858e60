#pragma once

#include "engine/evaluation/score.h"

namespace twintrack {

/// A table of errors beside those of holding the start state, and of the baseline if it has scores.
void printScores(std::span<const Score> scores, std::span<const Score> baseline = {});

} // namespace twintrack
