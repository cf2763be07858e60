#include "tests/app/window_driver.h"

#include "app/results/wording.h"
#include "engine/core/files.h"
#include "engine/workflow/project_io.h"
#include "widgets/labels.h"
#include "widgets/xy_plot.h"

namespace twintrack {

class WorkbenchTest : public test::WindowDriver {
    Q_OBJECT

    [[nodiscard]] int rowOf(const QString& table, const QString& start) const {
        return child<DataTable>(table)->findItems(start, Qt::MatchStartsWith).at(0)->row();
    }

    /// The blue model's RMSE, as the Compare page shows it.
    [[nodiscard]] double shownError(const QString& channel) const {
        return child<DataTable>("logScores")->item(rowOf("logScores", channel), 1)->text().toDouble();
    }

private Q_SLOTS:
    void init() { openWindow(); }
    void cleanup() {
        window.reset();
        qDeleteAll(findChildren<QTimer*>());
    }

    void goesFromARealLogToAReopenedProject() {
        const test::ScratchFolder folder;
        if (const auto real = test::sharedData("raw/csv/indy-putnam.csv"); std::filesystem::exists(real)) {
            std::filesystem::copy(real, folder / "log.csv");
            open({folder / "log.csv"});
            click("fixAll"); // its roll is labelled rad, and is in degrees
            click("import");
            showPage("train");
            type("wheelbase", "2.9808");
            type("mass", "790");
            type("lf", "1.248");
        } else {
            qInfo("The real log is absent: using a log of the demo.");
            std::filesystem::copy("datasets/demo/train-mixed.csv", folder / "log.csv");
            open({folder / "log.csv"});
            showPage("train");
            type("wheelbase", "2.773");
        }
        const Stretch extent = project().logs.at(0).cleaned.log.extent();
        showPage("clean");
        drag(extent.start + 40, extent.start + 55);
        const Mask mask = project().logs[0].cleaned.masks.at(0);

        showPage("train");
        trainQuickly();
        QCOMPARE(error(), "");
        QCOMPARE(project().runs.size(), 1U);
        const Sheet sheet = project().runs[0]->sheet();
        QVERIFY(sheet.settings.method == Method::Direct && sheet.logs.at(0).masks == std::vector{mask});
        QVERIFY(!child<XyPlot>("lossPlot")->chart().series.at(0).y.empty());

        showPage("compare");
        window->workbench().document().setCurrentLog(0);
        settle();
        auto* plot = child<TracePlot>("comparePlot");
        QCOMPARE(plot->lanes().at(0).traces.at(0).colour, colours::real);
        QCOMPARE(plot->lanes()[0].traces.back().colour, colours::simulated);
        const QPoint inMask(qRound(plot->xOf(mask.stretch.start + 7)), plot->laneRect(0).top() + 2);
        QVERIFY(plot->canvas()->grab().toImage().pixelColor(inMask).lightness() < 80);
        const auto trained = std::find_if(sheet.scores.begin(), sheet.scores.end(), [](const Score& score) {
            return score.data == ScoredOn::Training && score.window > 0 && score.channel == Role::YawRate;
        });
        QVERIFY(trained->model.rmse < 0.3 * trained->hold.rmse);
        QCOMPARE(numberText(shownError("yaw_rate"), 3), numberText(trained->model.rmse, 3));
        child<DataTable>("worstWindows")->selectRow(0);
        const Stretch zoom = plot->timeRange();
        // No window starts in a mask, so the one before it is longer by that. It is shown with as much on either side.
        const bool spansMask = zoom.contains(mask.stretch.start) && zoom.contains(mask.stretch.end);
        QVERIFY(zoom.length() < 30 + (spansMask ? 3 * mask.stretch.length() : 0));

        chooseFile(folder / "sheet");
        trigger("export_json");
        QCOMPARE(readSheet(folder / "sheet.json").find("yaw_inertia")->value, sheet.find("yaw_inertia")->value);
        chooseFile(folder / "table.csv");
        trigger("export_csv");
        QVERIFY(readFile(folder / "table.csv").contains("\nbody,yaw_inertia,"));

        chooseFile(folder / "car");
        trigger("save");
        QVERIFY(!window->isWindowModified());
        const QString errors = child<DataTable>("logScores")->toText(false);
        std::filesystem::remove(folder / "log.csv");

        openWindow();
        open({folder / "car.twintrack"});
        QCOMPARE(error(), "");
        QVERIFY(project().logs.at(0).cleaned.masks == std::vector{mask});
        QVERIFY(child<TracePlot>("comparePlot")->isVisible() && child<TracePlot>("comparePlot")->timeRange() == zoom);
        QCOMPARE(child<DataTable>("logScores")->toText(false), errors);
    }

    void theDemoOpensReadyToTrain() {
        trigger("openDemo");
        QCOMPARE(project().logs.size(), 5U);
        QCOMPARE(project().vehicle.wheelbase, 2.773);
    }

    void anEditedValueIsSimulatedAtOnceAndHeldInTheNextRun() {
        const test::ScratchFolder folder;
        openWindingDrive(folder);
        trainQuickly();
        showPage("compare");
        const double trained = shownError("yaw_rate");
        auto* values = child<DataTable>("valueTable");
        const int row = rowOf("valueTable", "tyre_stiffness_front");
        const double softer = std::round(values->item(row, 1)->text().toDouble() / 2);
        values->item(row, 2)->setText(enteredText(softer));
        settle();
        QVERIFY(shownError("yaw_rate") > 2 * trained);
        undo();
        QCOMPARE(shownError("yaw_rate"), trained);

        values->item(row, 2)->setText(enteredText(softer));
        values->item(row, 3)->setCheckState(Qt::Checked);
        showPage("train");
        child<DataTable>("termTable")->item(rowOf("termTable", "Tyre relaxation"), 4)->setCheckState(Qt::Checked);
        click("trainAll");
        const Sheet& second = project().runs.at(1)->sheet();
        QCOMPARE(second.find("tyre_stiffness_front")->value, softer);
        QVERIFY(child<DataTable>("termTable")->toText(false).contains("Tyre relaxation\tforced off"));

        showPage("compare");
        QCOMPARE(child<QComboBox>("dashedModel")->currentText(), "Run 1");
        QCOMPARE(child<TracePlot>("comparePlot")->lanes().at(0).traces.size(), 3U);
        for (int tab = 1; tab < child<QTabWidget>("compareTabs")->count(); ++tab) {
            child<QTabWidget>("compareTabs")->setCurrentIndex(tab);
            settle();
        }
        QVERIFY(child<DataTable>("allScores")->toText(false).contains("training\tfree run\tyaw_rate"));
        QVERIFY(child<XyPlot>("errorBySpeed")->chart().series.at(0).x.size() > 5);
        QVERIFY(child<DataTable>("handlingFigures")->toText(false).contains("Roll RMS"));

        showPage("sheet");
        child<QWidget>("sheet")->findChild<QTabWidget*>()->setCurrentIndex(1);
        settle();
        QVERIFY(child<DataTable>("advice")->item(0, 2)->text().toDouble() > 15);
        QCOMPARE(error(), "");
    }

    void aNewMaskIsRefittedFromTheCleanPage() {
        const test::ScratchFolder folder;
        openWindingDrive(folder);
        trainQuickly();
        showPage("clean");
        auto* refit = child<QWidget>("clean")->findChild<QPushButton*>("refit");
        QVERIFY(!refit->isVisible());
        drag(10, 14);
        QVERIFY(refit->isVisible());
        refit->click();
        settle();
        QCOMPARE(error(), "");
        QCOMPARE(project().runs.size(), 2U);
        QCOMPARE(project().runs[1]->sheet().logs.at(0).masks.size(), 1U);
        QVERIFY(child<TracePlot>("comparePlot")->isVisible());
        QVERIFY(refit->isHidden());
    }

    void aLogMarkedForValidationAfterTrainingStillScoresAsTraining() {
        const test::ScratchFolder folder;
        openWindingDrive(folder);
        trainQuickly();
        window->workbench().document().edit(
            "use", [](Project& changed) { changed.logs[0].cleaned.use = DataUse::Validation; });
        showPage("compare");
        child<QTabWidget>("compareTabs")->setCurrentIndex(1);
        settle();
        QVERIFY(child<DataTable>("allScores")->rowCount() > 0);
        QVERIFY(!child<DataTable>("allScores")->toText(false).contains("validation"));
        QVERIFY(child<QLabel>("compareNotice")->text().contains("have changed"));
    }

    void anUnreadableFactStopsTrainingAndACancelLeavesNoRun() {
        const test::ScratchFolder folder;
        openWindingDrive(folder);
        type("mass", "1,500");
        click("trainAll");
        QVERIFY(error().contains("Mass [kg] is not a number"));
        type("mass", "1500");
        child<QPushButton>("trainAll")->click();
        QTRY_VERIFY(child<QPushButton>("cancelTraining")->isEnabled());
        click("cancelTraining");
        QVERIFY(project().runs.empty() && error().isEmpty() && child<QPushButton>("trainAll")->isEnabled());
    }
};

const bool workbenchTest = test::registerQtTest<WorkbenchTest>();

} // namespace twintrack

#include "workbench_test.moc"
