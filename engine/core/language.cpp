#include "engine/core/language.h"

#include "engine/core/translator.h"

#include <atomic>

namespace twintrack {
namespace {

std::atomic<Translator> chosenTranslator;

} // namespace

void setTranslator(Translator translator) {
    chosenTranslator = translator;
}

std::string translated(std::string_view text) {
    const Translator translator = chosenTranslator;
    return translator != nullptr ? translator(text) : std::string(text);
}

} // namespace twintrack
