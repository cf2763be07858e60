#include "tests/qt_main/qt_test.h"

#include "app/pages/tyres/tyres_page.h"
#include "tests/support/folders.h"
#include "widgets/data_table.h"
#include "widgets/xy_plot.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

namespace twintrack {

class TyresPageTest : public QObject {
    Q_OBJECT

    static constexpr const char* lateralTir = "FNOMIN = 4000\nPCY1 = 1.4\nPDY1 = 1\nPKY1 = -20\nPKY2 = 2\n";

    struct Lab {
        Workbench workbench;
        TyresPage page{workbench};
        DataTable* sweeps = page.findChild<DataTable*>("sweeps");
        DataTable* scores = page.findChild<DataTable*>("tyreScores");

        Lab() {
            page.resize(1280, 700);
            page.show();
            QCoreApplication::processEvents();
        }

        const TyreLab& content() { return workbench.document().project().tyreLab; }
        QString notes() { return page.findChild<QPlainTextEdit*>("tyreNotes")->toPlainText(); }
        const Chart& firstChart() { return page.findChild<XyPlot*>()->chart(); }

        void press(const QString& text) {
            for (QPushButton* button : page.findChildren<QPushButton*>())
                if (button->text() == text && button->isVisible())
                    return QTest::mouseClick(button, Qt::LeftButton);
            QFAIL(qPrintable("no button " + text));
        }
    };

private Q_SLOTS:
    void fitsTheDemoAndUndoes() {
        Lab lab;
        lab.press("Try simulated data");
        QTRY_COMPARE(lab.sweeps->rowCount(), 18);
        QVERIFY(lab.notes().contains("Simulated"));
        lab.press("Fit");
        QTRY_COMPARE_WITH_TIMEOUT(lab.scores->rowCount(), 3, 120'000);
        for (int row = 0; row < 3; ++row) {
            QCOMPARE(lab.scores->item(row, 1)->text(), "Test share");
            const double pureFy = lab.scores->item(row, 2)->text().toDouble();
            QVERIFY(pureFy > 10 && pureFy < 100);
        }

        auto* tabs = lab.page.findChild<QTabBar*>("plotTabs");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            QCoreApplication::processEvents();
            for (const XyPlot* plot : lab.page.findChildren<XyPlot*>())
                QVERIFY(!plot->isVisible() || plot->chart().series.size() >= 3);
        }

        lab.sweeps->item(2, 0)->setCheckState(Qt::Unchecked);
        QVERIFY(!lab.content().rigs[0].used[2]);
        QTRY_VERIFY(lab.notes().contains("has changed since this fit"));
        lab.workbench.document().undoStack().undo();
        QTRY_VERIFY(!lab.notes().contains("has changed since this fit"));
        lab.workbench.document().undoStack().undo();
        QTRY_COMPARE(lab.scores->rowCount(), 0);
    }

    void putsATyreOnAnAxleOnceTheMassIsKnown() {
        const test::ScratchFolder folder;
        Lab lab;
        lab.page.openFiles({folder.write("own.tir", lateralTir)});
        QTRY_COMPARE(lab.scores->rowCount(), 1);
        QAction* front = lab.page.findChild<QMenu*>("axles")->actions().first();
        const QSignalSpy errors(&lab.workbench, &Workbench::errorRaised);
        front->trigger();
        QVERIFY(errors.first().first().toString().contains("mass"));

        Document& document = lab.workbench.document();
        document.edit("vehicle", [](Project& project) { project.vehicle = {.wheelbase = 2.8, .mass = 1500}; });
        front->trigger();
        QTRY_VERIFY(lab.notes().contains("On the front axle: own"));
        QVERIFY(std::abs(*document.project().settings.parameterEdits.at("tyre_shape_front").value - 1.4) < 0.01);
        document.undoStack().undo();
        QVERIFY(document.project().settings.parameterEdits.empty());
    }

    void otherAxesKeepWhatWasLeftOut() {
        Lab lab;
        lab.press("Try simulated data");
        QTRY_COMPARE(lab.sweeps->rowCount(), 18);
        lab.sweeps->item(1, 0)->setCheckState(Qt::Unchecked);
        QTest::keyClick(lab.page.findChild<QComboBox*>("axes"), Qt::Key_S);
        QTRY_COMPARE(lab.content().rigs[0].rig->axes, RigAxes::Sae);
        QVERIFY(!lab.content().rigs[0].used[1]);
    }

    void steppingACoefficientReplotsAtOnce() {
        const test::ScratchFolder folder;
        Lab lab;
        QVERIFY(lab.page.openFiles({folder.write("own.tir", lateralTir)}));
        QTRY_COMPARE(lab.scores->rowCount(), 1);
        const auto peak = [&] { return qRound(std::ranges::max(lab.firstChart().series.at(1).y)); };
        QTRY_COMPARE(peak(), 4000);

        lab.page.findChild<QTabWidget*>()->setCurrentIndex(2);
        auto* table = lab.page.findChild<DataTable*>("coefficients");
        table->editItem(table->item(table->findItems("PDY1", Qt::MatchExactly).first()->row(), 1));
        for (const int expected : {3920, 3840}) {
            QTest::keyClick(table->findChild<QDoubleSpinBox*>(), Qt::Key_Down);
            QTRY_COMPARE(peak(), expected);
        }
        QCOMPARE(lab.content().tyres[0]->name, "own (edited)");
        lab.workbench.document().undoStack().undo();
        QTRY_COMPARE(peak(), 4000);
    }
};

const bool tyresPageTest = test::registerQtTest<TyresPageTest>();

} // namespace twintrack

#include "tyres_page_test.moc"
