#include "app/language/engine_catalogue.h"

#include <QFile>
#include <QXmlStreamReader>

namespace twintrack {
namespace {

bool isTemplate(std::string_view text) {
    return std::ranges::any_of(std::array{"{}", "{:", "{0", "{{"},
                               [&](const char* mark) { return text.contains(mark); });
}

} // namespace

EngineCatalogue::EngineCatalogue(const QString& linguistFile) {
    QFile file(linguistFile);
    file.open(QFile::ReadOnly);
    QString context;
    std::string source;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (context == "engine" && xml.name() == u"source")
            source = xml.readElementText().toStdString();
        else if (context == "engine" && xml.name() == u"translation" && !xml.attributes().hasAttribute("type"))
            translations_[source] = xml.readElementText().toStdString();
    }
    for (const auto& [english, translation] : translations_)
        if (isTemplate(english) && english != translation)
            templates_.emplace_back(english, translation);
    std::ranges::stable_sort(templates_, std::greater(), [](const auto& pair) { return pair.first.fixedLength(); });
}

std::string EngineCatalogue::translate(std::string_view english, int depth) const {
    constexpr int deepest = 4;
    if (const auto found = translations_.find(english); found != translations_.end())
        return found->second;
    if (depth == deepest || isTemplate(english)) // one that is not known must stay valid for fmt
        return std::string(english);
    for (const auto& [original, translation] : templates_)
        if (auto arguments = original.argumentsIn(english)) {
            for (std::string& argument : *arguments)
                argument = translate(argument, depth + 1);
            return translation.filledWith(*arguments);
        }
    return std::string(english);
}

} // namespace twintrack
