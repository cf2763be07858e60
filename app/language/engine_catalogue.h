#pragma once

#include "app/language/sentence_template.h"

#include <map>

class QString;

namespace twintrack {

/// The engine's text in one language. Projects and sheets keep their sentences in English, with the values filled in,
/// so a sentence is also found by its template. A compiled .qm cannot list its templates, and the commands have no
/// QCoreApplication, so this reads the Qt Linguist file itself.
class EngineCatalogue {
public:
    explicit EngineCatalogue(const QString& linguistFile);

    /// Text that is not known stays as it is.
    [[nodiscard]] std::string translate(std::string_view english) const { return translate(english, 0); }

private:
    [[nodiscard]] std::string translate(std::string_view english, int depth) const;

    std::map<std::string, std::string, std::less<>> translations_;
    std::vector<std::pair<SentenceTemplate, SentenceTemplate>> templates_; ///< English and translated; longest first
};

} // namespace twintrack
