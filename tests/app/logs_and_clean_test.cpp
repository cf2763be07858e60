#include "tests/app/window_driver.h"
#include "tests/support/drive.h"

#include "app/logs/import_dialog.h"
#include "app/logs/mapping_model.h"
#include "app/logs/remembered.h"
#include "widgets/data_table.h"
#include "widgets/notice_list.h"
#include "widgets/trace_plot.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

namespace twintrack {

class LogsAndCleanTest : public test::WindowDriver {
    Q_OBJECT

    std::unique_ptr<test::ScratchFolder> folder_;

    [[nodiscard]] const std::vector<LogEntry>& logs() const { return project().logs; }

    void openOnCleanPage(const test::Drive& drive) const {
        open({folder_->write("log.csv", drive.csv())});
        showPage("clean");
    }

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<test::ScratchFolder>();
        openWindow();
    }

    void cleanup() { window.reset(); }

    void aBadFileIsNamedAndTheOthersAreStillAdded() {
        const QSignalSpy errors(&window->workbench(), &Workbench::errorRaised);
        const auto good = folder_->write("good.csv", test::windingDrive(5).csv());
        open({folder_->write("empty.csv", ""), good, good});
        QCOMPARE(logs().size(), 1);
        QVERIFY(errors.last().first().toString().contains("empty.csv"));
        QVERIFY(errors.last().first().toString().contains("already"));
        QCOMPARE(recentDrives().first(), QStringList{QString::fromStdString(good)});
    }

    void theDialogOffersAFixAndTheNextFileOfThatLayoutNeedsNoDialog() {
        std::vector<std::filesystem::path> files;
        for (const double seconds : {40, 50}) {
            test::Drive drive = test::windingDrive(seconds);
            drive.scale(Role::YawRate, -1);
            files.push_back(
                folder_->write(fmt::format("{}.csv", seconds), drive.csv({{Role::YawRate, "Gyro Z (rad/s)"}})));
        }
        open(files);
        auto* dialog = child<ImportDialog>();
        QVERIFY(dialog && logs().empty());
        QVERIFY(dialog->findChild<NoticeList*>()->text().contains("\"Gyro Z\" (yaw_rate) looks wrong"));
        child<QPushButton>("fixAll")->click();
        click("fixAll"); // a double click must not reverse the sign twice
        QVERIFY(dialog->findChild<NoticeList*>()->text().contains("No channel contradicts"));
        click("import");
        QCOMPARE(logs().size(), 2);
        for (const LogEntry& entry : logs())
            QVERIFY(std::abs(entry.cleaned.log.find(Role::YawRate)->at(2) -
                             test::windingDrive().log().find(Role::YawRate)->at(2)) < 1e-8);
    }

    void aFileWithoutTimeOrNamesIsMappedByHand() {
        open({folder_->write("bare.csv", "p,q\n36,1\n72,2\n108,3\n")});
        QVERIFY(!child<QPushButton>("import")->isEnabled());
        auto* model = child<MappingModel>();
        const QAbstractItemModelTester tester(model);
        QTest::keyClick(child<QComboBox>("timeColumn"), Qt::Key_Down);
        child<QDoubleSpinBox>("fixedRate")->setValue(10);
        QVERIFY(model->setData(model->index(model->rowOf("q"), MappingModel::RoleField), "vx", Qt::EditRole));
        QVERIFY(model->setData(model->index(model->rowOf("p"), MappingModel::RoleField), "vx", Qt::EditRole));
        QVERIFY(!model->meaningAt(model->rowOf("q")));
        QVERIFY(model->setData(model->index(model->rowOf("p"), MappingModel::UnitField), "km/h", Qt::EditRole));
        QVERIFY(model->setData(model->index(model->rowOf("p"), MappingModel::Scale), "0,5", Qt::EditRole));
        QVERIFY(!model->setData(model->index(model->rowOf("p"), MappingModel::Scale), "0", Qt::EditRole));
        settle();
        click("import");
        QCOMPARE(logs().at(0).cleaned.log.find(Role::Vx)->at(0.1), 10.0);
    }

    void theDemoOpensInOneClickAndALogsUseCanBeChanged() {
        child<QAction>("openDemo")->trigger();
        settle();
        QCOMPARE(logs().size(), 5);
        auto* table = child<DataTable>("logTable");
        QVERIFY(table->toText(false).contains("1 dropout in vx"));
        table->item(0, 1)->setCheckState(Qt::Checked);
        QCOMPARE(logs()[0].cleaned.use, DataUse::Validation);
        undo();
        undo();
        QVERIFY(logs().empty());
    }

    void masksAreDraggedShownBlackResizedDeletedAndUndone() {
        openOnCleanPage(test::windingDrive());
        const auto masks = [this] { return logs().at(0).cleaned.masks; };
        drag(10, 20);
        QCOMPARE(masks().size(), 1);
        QVERIFY(std::abs(masks()[0].stretch.start - 10) < 0.2 && !masks()[0].channel);
        QWidget* canvas = child<TracePlot>("cleanPlot")->canvas();
        QVERIFY(canvas->grab().toImage().pixelColor(pointAt(13, 1)).lightness() < 80);
        drag(20, 30);
        QVERIFY(masks().size() == 1 && std::abs(masks()[0].stretch.end - 30) < 0.2);
        drag(40, 45, Qt::ControlModifier, 1);
        QCOMPARE(masks().at(1).channel, child<TracePlot>("cleanPlot")->lanes()[1].role);
        child<DataTable>("stretches")->item(1, 3)->setText("kerb");
        settle();
        QTest::mouseClick(canvas, Qt::LeftButton, {}, pointAt(15));
        QTest::keyClick(canvas, Qt::Key_Delete);
        QVERIFY(masks().size() == 1 && masks()[0].reason == "kerb");
        undo();
        QCOMPARE(masks().size(), 2);

        click("dragValidation");
        drag(50, 55);
        QVERIFY(std::abs(logs()[0].cleaned.validationStretches.at(0).length() - 5) < 0.3);
    }

    void findingsAreSteppedThroughAndDecidedByKeyboard() {
        test::Drive drive = test::windingDrive();
        for (const std::size_t sample : {500, 1000, 1500, 2000})
            drive.values[Role::Roll][sample] = 0.3;
        drive.values[Role::Vx][2500] = notANumber;
        openOnCleanPage(drive);
        auto* table = child<DataTable>("findings");
        const auto press = [&](Qt::Key key, Qt::KeyboardModifiers keys = {}) {
            QTest::keyClick(table, key, keys);
            settle();
        };
        QCOMPARE(table->rowCount(), 5);
        press(Qt::Key_Down);
        const auto* plot = child<TracePlot>("cleanPlot");
        QVERIFY(plot->timeRange().contains(10) && plot->timeRange().length() < 5);
        QCOMPARE(plot->lanes().back().role, Role::Roll);
        press(Qt::Key_R);
        QVERIFY(logs()[0].rejected.size() == 1 && plot->timeRange().contains(20));
        press(Qt::Key_A, Qt::ShiftModifier);
        QCOMPARE(logs()[0].cleaned.masks.size(), 3);
        QCOMPARE(table->rowCount(), 1);
        undo();
        undo();
        QCOMPARE(table->rowCount(), 5);
    }

    void aStepIsPreviewedAppliedAndUndone() {
        test::Drive drive = test::windingDrive();
        std::vector<double>& late = drive.values[Role::YawRate];
        std::shift_right(late.begin(), late.end(), 10);
        openOnCleanPage(drive);
        for (QTabWidget* tabs : window->findChildren<QTabWidget*>())
            if (tabs->isAncestorOf(child<DataTable>("steps")))
                tabs->setCurrentIndex(2);
        child<QComboBox>("stepKind")->setCurrentText("Time shift");
        child<QComboBox>("stepChannel")->setCurrentText("yaw_rate");
        click("estimateShift");
        for (const Lane& lane : child<TracePlot>("cleanPlot")->lanes())
            QCOMPARE(lane.traces.size(), lane.role == Role::YawRate ? 2 : 1);
        QVERIFY(logs()[0].steps.empty());
        click("applyStep");
        QVERIFY(std::abs(logs()[0].cleaned.log.find(Role::YawRate)->time.front() + 0.2) < 0.01);
        undo();
        QCOMPARE(logs()[0].cleaned.log.find(Role::YawRate)->time.front(), 0.0);
    }

    void aChannelIsFoundBySearchAndHasItsStatistics() {
        test::Drive drive = test::windingDrive();
        drive.values.erase(Role::X);
        drive.values[Role::Gear].assign(drive.time.size(), 3);
        openOnCleanPage(drive);
        QTest::keyClicks(child<QLineEdit>("channelSearch"), "GEA");
        QTest::keyClick(child<QLineEdit>("channelSearch"), Qt::Key_Return);
        QCOMPARE(child<TracePlot>("cleanPlot")->lanes().back().role, Role::Gear);
        QVERIFY(child<DataTable>("statistics")->toText(false).contains("gear\t3.00\t3.00\t3.00\t0"));
    }
};

const bool logsAndCleanTest = test::registerQtTest<LogsAndCleanTest>();

} // namespace twintrack

#include "logs_and_clean_test.moc"
