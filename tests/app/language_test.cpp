#include "tests/app/window_driver.h"

#include "app/language/language.h"
#include "app/language/sentence_template.h"
#include "app/pages/page.h"
#include "engine/core/english.h"
#include "engine/sheets/export_formats.h"

#include <clocale>

namespace twintrack {

class LanguageTest : public test::WindowDriver {
    Q_OBJECT

    /// All that the widgets of the window say, whether they are in view or not.
    [[nodiscard]] QStringList wordsOfWindow() const {
        QStringList words;
        for (const QWidget* widget : window->findChildren<QWidget*>()) {
            for (const char* property : {"text", "toolTip", "placeholderText", "plainText", "title"})
                words << widget->property(property).toString();
            const auto* view = qobject_cast<const QAbstractItemView*>(widget); // a combo box has one too
            const auto* model = view != nullptr && !view->inherits("QHeaderView") ? view->model() : nullptr;
            const int columns = model == nullptr ? 0 : model->columnCount();
            for (int column = 0; column < columns; ++column) {
                words << model->headerData(column, Qt::Horizontal).toString();
                for (int row = 0; row < model->rowCount(); ++row)
                    for (const int role : {Qt::DisplayRole, Qt::ToolTipRole})
                        words << model->index(row, column).data(role).toString();
            }
        }
        for (const QAction* action : window->findChildren<QAction*>())
            words << action->text();
        return words;
    }

    /// Every text format of the last run's sheet.
    [[nodiscard]] std::map<std::string_view, std::string> exports() const {
        std::map<std::string_view, std::string> files;
        for (const ExportFormat& format : exportFormats())
            if (!QStringList{"xlsx", "mat", "openscenario"}.contains(toQString(format.name)) && // they hold the time
                !format.name.ends_with("-map"))                                                 // they need pedals
                files[format.name] = format.write(project().runs.back()->sheet());
        return files;
    }

private Q_SLOTS:
    void init() { openWindow(); }
    void cleanup() {
        window.reset();
        std::setlocale(LC_ALL, "C.UTF-8");
        QSettings().clear();
        applyLanguage();
    }

    void aTemplateIsReadBackwards() {
        const SentenceTemplate sentence("{{{}}} is {:.1f}% of {}.");
        const auto arguments = sentence.argumentsIn("{a} is 2.5% of b. c.");
        QVERIFY((arguments == std::vector<std::string>{"a", "2.5", "b. c"}));
        QCOMPARE(SentenceTemplate("{2}: {1:.1f} {0}").filledWith(*arguments), "b. c: 2.5 a");
        for (const char* other : {"{a} is not 2.5% of b.", "{a} is 2.5% of b", "a is 2.5% of b.", ""})
            QVERIFY2(!sentence.argumentsIn(other), other);
    }

    void aKeptSentenceIsShownAsIfItHadBeenSaid() {
        trigger("language_ko");
        const std::string kept = english("At line {} and {} more: {}.", 12, 3, english("they hold text"));
        QCOMPARE(kept, "At line 12 and 3 more: they hold text.");
        QCOMPARE(translated(kept), say("At line {} and {} more: {}.", 12, 3, say("they hold text")));
        QCOMPARE(translated("Ratio of gear 3"), "3단 기어비");
        QCOMPARE(say("Unknown {}, in this log alone", 1), "Unknown 1, in this log alone");
        trigger("language_en");
        QCOMPARE(translated(kept), kept);
    }

    void noPageSpeaksEnglishInKorean() {
        const test::ScratchFolder folder;
        openWindingDrive(folder);
        trainQuickly();
        window->workbench().document().undoStack().clear();
        trigger("language_ko");
        for (const Page* page : window->findChildren<Page*>()) {
            showPage(page->name());
            for (QTabWidget* tabs : page->findChildren<QTabWidget*>())
                for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    settle();
                }
        }
        const QStringList words = wordsOfWindow();
        QVERIFY(words.filter(QRegularExpression("[가-힣]")).size() > 500);
        QStringList english = words.filter(QRegularExpression(R"((?<![\w/.-])[A-Za-z][a-z]+ [a-z]{2,}\b(?![_/.]\w))"));
        english.removeIf([](const QString& text) { return text.contains("cos atan"); });
        english.removeDuplicates();
        QVERIFY2(english.isEmpty(), qPrintable(english.join('\n')));
    }

    void filesAreTheSameInKoreanAndWithADecimalComma() {
        const test::ScratchFolder folder;
        const auto calibrated = [&] {
            openWindow();
            open({folder.write("drive.csv", test::windingDrive(20, 25).csv() + "not a row\n")});
            showPage("train");
            type("wheelbase", "2.7");
            window->workbench().document().edit("", [](Project& changed) {
                changed.settings.method = Method::Direct;
                changed.settings.simulator = "single-track";
            });
            click("trainAll");
            return std::tuple(exports(), project().logs.at(0).sources.at(0).notes, project().runs.at(0)->curves);
        };
        const auto usual = calibrated();

        QCOMPARE(
            QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", toQString((folder / "de_DE").string())}),
            0);
        qputenv("LOCPATH", folder.path().c_str());
        QVERIFY(std::setlocale(LC_NUMERIC, "de_DE") != nullptr); // as making a QApplication does
        qunsetenv("LOCPATH");
        QCOMPARE(*std::localeconv()->decimal_point, ',');
        QLocale::setDefault(QLocale::German);
        trigger("language_ko");
        QVERIFY(calibrated() == usual);
        QCOMPARE(QString::fromUtf8(std::localeconv()->decimal_point) + QLocale().decimalPoint(), "..");
    }

    void aCommandFollowsTheSystemsLanguage() {
        QProcess program;
        program.setEnvironment({"LANG=ko_KR.UTF-8", "HOME=" + qEnvironmentVariable("XDG_CONFIG_HOME")});
        program.start(QCoreApplication::applicationDirPath() + "/twintrack", {"info", "absent.csv"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 2);
        QVERIFY(QString::fromUtf8(program.readAllStandardError()).startsWith("absent.csv: 열 수 없습니다"));
    }
};

const bool languageTest = test::registerQtTest<LanguageTest>();

} // namespace twintrack

#include "language_test.moc"
