#include "tests/app/window_driver.h"

#include "app/pages/page.h"
#include "app/shell/theme.h"
#include "widgets/colours.h"

namespace twintrack {

/// Themes, the keyboard and the remembered layout.
class LookTest : public test::WindowDriver {
    Q_OBJECT

    /// As WCAG defines it.
    static double contrast(const QColor& first, const QColor& second) {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) { return std::pow((part + 0.055) / 1.055, 2.4); };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
        };
        const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
        return std::max(ratio, 1 / ratio);
    }

    /// Controls of their own: not a part of another, nor a radio button, whose group takes the arrow keys.
    static bool needsTabStop(const QWidget* widget) {
        const QWidget* parent = widget->parentWidget();
        const bool part = parent->inherits("QAbstractSpinBox") || parent->inherits("QTabBar") ||
                          parent->inherits("QLineEdit") || parent->inherits("QAbstractItemView");
        const auto kinds = {"QPushButton",      "QToolButton", "QCheckBox",   "QComboBox",        "QLineEdit",
                            "QAbstractSpinBox", "QTabBar",     "QCustomPlot", "QAbstractItemView"};
        return widget->isVisible() && widget->isEnabled() && !part &&
               std::ranges::any_of(kinds, [&](const char* kind) { return widget->inherits(kind); });
    }

    void verifyTabReachesAllOf(const Page& page) const {
        QSet<const QWidget*> reached;
        for (int press = 0; press < 150; ++press) {
            QTest::keyClick(window->focusWidget(), Qt::Key_Tab);
            reached.insert(window->focusWidget());
        }
        for (const QWidget* widget : page.findChildren<QWidget*>())
            QVERIFY2(!needsTabStop(widget) || reached.contains(widget),
                     qPrintable(page.name() + ": " + widget->metaObject()->className() + ' ' + widget->objectName()));
    }

private Q_SLOTS:
    void init() { openWindow(); }
    void cleanup() {
        window.reset();
        QSettings().clear();
        applyTheme();
    }

    void aChangeOfThemeKeepsTheWorkAndStaysLegible() {
        const test::ScratchFolder folder;
        openWindingDrive(folder);
        showPage("clean");
        for (const QString theme : {"dark", "light"}) {
            trigger("theme_" + theme);
            auto* plot = child<TracePlot>("cleanPlot");
            QVERIFY(plot->isVisible() && project().vehicle.wheelbase == 2.7);
            const QColor ground = plot->canvas()->grab().toImage().pixelColor(10, 1);
            QCOMPARE(ground.lightness() < 128, theme == "dark");
            for (const QColor& colour :
                 {colours::real, colours::simulated, colours::good, colours::caution, colours::muted})
                QVERIFY2(contrast(colour, ground) > 3, qPrintable(colour.name()));
        }
        undo();
        QCOMPARE(project().vehicle.wheelbase, 0);
    }

    void theTabKeyReachesEveryControlOfEveryPage() {
        const test::ScratchFolder folder;
        openWindingDrive(folder);
        trainQuickly();
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
        for (const Page* page : window->findChildren<Page*>()) {
            showPage(page->name());
            verifyTabReachesAllOf(*page);
            for (QTabWidget* tabs : page->findChildren<QTabWidget*>())
                for (int tab = 1; tabs->isVisible() && tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    settle();
                    verifyTabReachesAllOf(*page);
                }
        }
    }

    void aMaskIsMadeWithoutAMouse() {
        const test::ScratchFolder folder;
        openWindingDrive(folder);
        showPage("clean");
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
        QWidget* canvas = child<TracePlot>("cleanPlot")->canvas();
        canvas->setFocus();
        for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Plus, Qt::Key_Right, Qt::Key_M})
            QTest::keyClick(canvas, key);
        const Stretch masked = project().logs.at(0).cleaned.masks.at(0).stretch;
        QVERIFY(std::abs(masked.start - 17) < 0.1 && std::abs(masked.end - 27) < 0.1);
    }

    void aMovedSplitterIsRememberedUntilTheLayoutIsReset() {
        const test::ScratchFolder folder;
        const auto splitter = [&] { return child<Page>("clean")->findChild<QSplitter*>(); };
        openWindingDrive(folder);
        showPage("clean");
        const int usual = splitter()->sizes().first();
        QSplitterHandle* handle = splitter()->handle(1);
        QTest::mousePress(handle, Qt::LeftButton, {}, {1, 50});
        QTest::mouseMove(handle, {91, 50});
        QTest::mouseRelease(handle, Qt::LeftButton, {}, {1, 50});
        openWindow();
        openWindingDrive(folder);
        showPage("clean");
        QCOMPARE(splitter()->sizes().first(), usual + 90);
        trigger("resetLayout");
        QCOMPARE(splitter()->sizes().first(), usual);
    }
};

const bool lookTest = test::registerQtTest<LookTest>();

} // namespace twintrack

#include "look_test.moc"
