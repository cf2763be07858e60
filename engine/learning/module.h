#pragma once

#include "engine/core/translator.h"
#include "engine/learning/phases.h"

namespace twintrack {

/// The phases, as a module that is loaded when a network is first trained: starting LibTorch takes half a second, which
/// no other work should wait for. The module has its own copy of the engine below it.
struct LearningModule {
    decltype(&twintrack::pretrain) pretrain;
    decltype(&twintrack::trainBaseline) trainBaseline;
    decltype(&twintrack::baselineParameters) baselineParameters;
    decltype(&twintrack::baselineSlots) baselineSlots;
    decltype(&twintrack::tailor) tailor;
    decltype(&twintrack::trainPinn) trainPinn;
};

extern "C" const LearningModule* twintrackLearningModule(Translator translator);

} // namespace twintrack
