#include "tests/app/window_driver.h"
#include "tests/support/planar_drive.h"

#include "engine/core/files.h"
#include "engine/project/model_lab.h"
#include "widgets/data_table.h"
#include "widgets/xy_plot.h"

namespace twintrack {

class ModelsPageTest : public test::WindowDriver {
    Q_OBJECT

    void tickOnly(lab::Kind kind) const {
        for (const lab::Kind each : lab::trainableKinds)
            child<DataTable>("modelTable")
                ->item(static_cast<int>(each), 0)
                ->setCheckState(each == kind ? Qt::Checked : Qt::Unchecked);
        child<DataTable>("modelTable")->setCurrentCell(static_cast<int>(kind), 0);
        settle();
    }

private Q_SLOTS:
    void init() { openWindow(); }
    void cleanup() { window.reset(); }

    void trainsOnTheDemoExportsAndUndoes() {
        showPage("models");
        for (QPushButton* button : child<QWidget>("models")->findChildren<QPushButton*>())
            if (button->text() == "Try a simulated bumper car")
                button->click();
        settle();
        QVERIFY(project().logs.at(0).cleaned.log.name.ends_with("(simulated)"));
        tickOnly(lab::Kind::Kinematic);
        QVERIFY(!child<QPushButton>("exportModel")->isEnabled());
        click("trainModels");

        QCOMPARE(error(), "");
        const auto nmseIn = [&](int row) { return child<DataTable>("modelTable")->item(row, 2)->text().toDouble(); };
        QVERIFY(nmseIn(1) > 0 && nmseIn(1) < nmseIn(0) / 5);
        for (const char* plot : {"againstHorizon", "againstSteering"})
            QCOMPARE(child<XyPlot>(plot)->chart().series.size(), 2);
        QCOMPARE(child<XyPlot>("againstTime")->chart().series.at(2).name, "kinematic");
        QCOMPARE(child<XyPlot>("modelPaths")->chart().series.at(0).x.size(), 41);

        const test::ScratchFolder folder;
        chooseFile(folder / "my car.h");
        click("exportModel");
        QVERIFY(readFile(folder / "my car.h").contains("namespace twintrack_my_car {"));

        child<QPlainTextEdit>("termLibrary")->setPlainText("Vf': speed");
        settle();
        QVERIFY(child<QLabel>("termProblem")->text().contains("Line 1"));
        undo();
        QCOMPARE(child<QPlainTextEdit>("termLibrary")->toPlainText(), toQString(lab::defaultLibrary()));
        undo();
        QVERIFY(!project().modelLab);
    }

    void aTricycleGoesThroughEveryPage() {
        const test::ScratchFolder folder;
        open({folder.write("robot.csv", test::tricycleDrive(50).csv())});
        showPage("train");
        type("wheelbase", "0.2");
        click("trainAll");
        QCOMPARE(project().runs.at(0)->sheet().simulator, "kinematic");
        for (const char* name : {"train", "compare", "sheet", "models"}) {
            showPage(name);
            for (QTabWidget* tabs : child<QWidget>(name)->findChildren<QTabWidget*>())
                for (int tab = 0; tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    settle();
                    QCOMPARE(error(), "");
                }
        }
        tickOnly(lab::Kind::Kinematic);
        click("trainModels");
        QVERIFY(std::isfinite(project().modelLab->results->find(lab::Kind::Calibrated)->score.nmse));
        QVERIFY(child<QLabel>("modelNotes")->text().contains("not held out"));
    }
};

const bool modelsPageTest = test::registerQtTest<ModelsPageTest>();

} // namespace twintrack

#include "models_page_test.moc"
