#include "app/language/language.h"

#include "app/language/engine_catalogue.h"
#include "engine/core/translator.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

#include <clocale>

namespace twintrack {
namespace {

bool wantsKorean() {
    QStringList wishes = QLocale::system().uiLanguages();
    wishes.prepend(QSettings().value(languageKey).toString());
    for (const QString& wish : wishes)
        if (const QString language = wish.section('-', 0, 0); language == "ko" || language == "en")
            return language == "ko";
    return false;
}

std::string inKorean(std::string_view english) {
    static const EngineCatalogue catalogue(":/translations/twintrack_ko.ts");
    return catalogue.translate(english);
}

} // namespace

void applyLanguage() {
    std::setlocale(LC_NUMERIC, "C"); // Qt adopts the user's, in which libraries would read 20.66 as 20
    QLocale::setDefault(QLocale::c());
    const bool korean = wantsKorean();
    setTranslator(korean ? inKorean : nullptr);

    QCoreApplication* application = QCoreApplication::instance();
    if (application == nullptr)
        return;
    qDeleteAll(application->findChildren<QTranslator*>("korean", Qt::FindDirectChildrenOnly));
    if (!korean)
        return;
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_ko.qm",
                                QString(":/translations/twintrack_ko.qm")}) {
        auto* translator = new QTranslator(application);
        translator->setObjectName("korean");
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace twintrack
