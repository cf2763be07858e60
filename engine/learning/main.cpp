#include "engine/learning/module.h"

namespace twintrack {

const LearningModule* twintrackLearningModule(Translator translator) {
    setTranslator(translator);
    static constexpr LearningModule phases{pretrain,      trainBaseline, baselineParameters,
                                           baselineSlots, tailor,        trainPinn};
    return &phases;
}

} // namespace twintrack
