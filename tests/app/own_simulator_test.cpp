#include "tests/app/window_driver.h"
#include "tests/support/toy_simulators.h"

#include "engine/core/json.h"
#include "engine/workflow/project_io.h"
#include "engine/workflow/train.h"
#include "widgets/data_table.h"

namespace twintrack {

class OwnSimulatorTest : public test::WindowDriver {
    Q_OBJECT

    static void start(QProcess& program, const test::ScratchFolder& folder, const QString& words) {
        program.setWorkingDirectory(toQString(folder.path().string()));
        program.start(QCoreApplication::applicationDirPath() + "/twintrack", QProcess::splitCommand(words));
    }

    static int run(const test::ScratchFolder& folder, const QString& words) {
        QProcess program;
        start(program, folder, words);
        program.waitForFinished(-1);
        return program.exitCode();
    }

    void press(const QString& text) const {
        for (QPushButton* button : window->findChildren<QPushButton*>())
            if (button->text() == text && button->isVisible())
                QTest::mouseClick(button, Qt::LeftButton);
        settle();
    }

private Q_SLOTS:
    void aKilledCommandResumesAndOnlyANamedSimulatorRuns() {
#ifdef __SANITIZE_THREAD__
        QSKIP("TSan itself aborts in the clone() by which QProcess starts this command.");
#endif
        const test::ScratchFolder folder;
        folder.write("car.json", R"({"name": "Toy", "wheelbase": 2.7, "mass": 1500})");
        folder.write("a.csv", test::toyDrive().csv());
        folder.write("sim.json", toText(test::toyCommand(folder, {"ok", "ok", "hang"})));
        const QString words = "calibrate --vehicle car.json --train a.csv --method direct --simulator sim.json --runs "
                              "4 --out p.twintrack";
        QProcess program;
        start(program, folder, words);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(folder / "stray.txt").size() > 0, 120'000);
        program.kill();
        program.waitForFinished();
        int stray = 0;
        std::ifstream(folder / "stray.txt") >> stray;
        QTRY_VERIFY(!QFileInfo::exists(QString("/proc/%1").arg(stray)));
        QCOMPARE(openProject(folder / "p.twintrack").runs.back()->stages.back().name, unfinishedStage);

        QCOMPARE(run(folder, words), 0);
        const long starts = openProject(folder / "p.twintrack").runs.back()->sheet().simulatorRuns + 1; // with the hang
        QCOMPARE(test::startsIn(folder), starts);
        QCOMPARE(run(folder, "export p.twintrack --format json --out sheet.json"), 0);
        QCOMPARE(run(folder, "export p.twintrack --format pdf --out sheet.pdf"), 0);
        QCOMPARE(run(folder, "export p.twintrack --format carla --out carla.json"), 2);
        QCOMPARE(run(folder, "calibrate p.twintrack"), 2);
        QCOMPARE(run(folder, "simulate sheet.json a.csv --out trace.csv"), 2);
        QCOMPARE(test::startsIn(folder), starts);
        QCOMPARE(run(folder, "simulate sheet.json a.csv --simulator sim.json --out trace.csv"), 0);
        QCOMPARE(test::startsIn(folder), starts + 1);
    }

    void anFmuGoesFromItsFileToAnOverlay() {
        const test::ScratchFolder folder;
        test::toyFmu(folder, 2);
        openWindow();
        open({folder.write("drive.csv", test::toyDrive().csv())});
        showPage("simulator");
        chooseFile(folder / "toy.fmu");
        press("Choose a simulator…");
        const auto enter = [&](const char* name, int row, const QStringList& cells) {
            for (int column = 0; column < cells.size(); ++column) {
                child<DataTable>(name)->item(row, column)->setText(cells[column]);
                settle();
            }
        };
        enter("fmuSignals", 4, {"delta", "steer"});
        enter("fmuSignals", 5, {"speed", "vx"});
        enter("simulatorParameters", 0, {"front", "70000", "30000", "200000", "cornering_stiffness_front"});
        child<QSpinBox>("runBudget")->setValue(4);

        answer(QMessageBox::No);
        click("testSimulator");
        QVERIFY(project().keptRuns.empty());
        answer(QMessageBox::Yes);
        click("testSimulator");
        QCOMPARE(child<TracePlot>("testPlot")->lanes().size(), 3U);

        showPage("train");
        type("wheelbase", "2.7");
        QTest::keyClick(child<QComboBox>("method"), Qt::Key_D);
        click("trainAll");
        QCOMPARE(error(), QString());
        QCOMPARE(project().runs.size(), 1U);
        QVERIFY(std::abs(project().runs[0]->sheet().find("front")->value / 90e3 - 1) < 0.02);
        showPage("compare");
        QCOMPARE(child<TracePlot>("comparePlot")->lanes().front().traces.size(), 3U);
        undo();
        QVERIFY(project().runs.empty());
    }
};

const bool ownSimulatorTest = test::registerQtTest<OwnSimulatorTest>();

} // namespace twintrack

#include "own_simulator_test.moc"
