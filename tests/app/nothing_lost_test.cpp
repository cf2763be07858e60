#include "tests/app/window_driver.h"

#include "engine/core/files.h"
#include "engine/workflow/project_io.h"

namespace twintrack {

class NothingLostTest : public test::WindowDriver {
    Q_OBJECT

    static std::filesystem::path store() { return qgetenv("XDG_DATA_HOME").toStdString() + "/TwinTrack/recovery"; }

    static bool isAutosaved(double mass) {
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator(store(), absent))
            if (std::filesystem::exists(entry.path() / "origin.json", absent))
                return openProject(entry.path() / "unsaved.twintrack").vehicle.mass == mass;
        return false;
    }

    /// Presses the button with this text in the next question, and then calls `next`.
    void choose(const QString& text, const std::function<void()>& next = [] {}) {
        onDialog<QMessageBox>([text, next](QMessageBox& box) {
            for (QAbstractButton* button : box.buttons())
                if (button->text().remove('&') == text)
                    button->click();
            QTimer::singleShot(0, next);
        });
    }

    std::filesystem::path saveWindingDrive(const test::ScratchFolder& folder) {
        openWindingDrive(folder);
        chooseFile(folder / "car.twintrack");
        trigger("save");
        return folder / "car.twintrack";
    }

private Q_SLOTS:
    void init() {
        std::filesystem::remove_all(store());
        openWindow();
    }
    void cleanup() {
        window.reset();
        qDeleteAll(findChildren<QTimer*>());
    }

    void closingAsksAndAFailedSaveKeepsTheWindowOpen() {
        const test::ScratchFolder folder;
        openWindingDrive(folder);
        answer(QMessageBox::Cancel);
        window->close();
        settle();
        QVERIFY(window->isVisible());

        std::filesystem::create_directory(folder / "gone");
        chooseFile(folder / "gone/car.twintrack");
        trigger("save");
        std::filesystem::remove_all(folder / "gone");
        type("mass", "1400");
        answer(QMessageBox::Save);
        window->close();
        settle();
        QVERIFY(window->isVisible() && error().contains("folder does not exist"));

        std::filesystem::create_directory(folder / "gone");
        child<QPushButton>("trainAll")->click(); // and a job must not hold up the end
        answer(QMessageBox::Save);
        window->close();
        QTRY_VERIFY(!window->isVisible());
        QVERIFY(openProject(folder / "gone/car.twintrack").vehicle.mass == 1400);
    }

    void closingDuringALongJobAsksFirst() {
        BackgroundJob job(window->workbench());
        job.start(
            "Training",
            [](const Job& running) {
                while (!running.stopToken().stop_requested())
                    std::this_thread::sleep_for(std::chrono::milliseconds(10));
                return 0;
            },
            [](int) {});
        QTRY_VERIFY(job.seconds() > 2.1);
        choose("Keep working");
        window->close();
        QTest::qWait(20);
        QVERIFY(window->isVisible() && job.isRunning());
        choose("Stop it");
        window->close();
        QTRY_VERIFY(!window->isVisible());
    }

    /// Under the sanitizers, this is the test of the threads.
    void aTrainingMayBeCancelledReplacedOrClosedAtAnyMoment() {
        const test::ScratchFolder folder;
        const std::array<std::function<void()>, 3> endings{[&] { click("cancelTraining"); },
                                                           [&] { window->workbench().document().replace({}, {}); },
                                                           [&] { openWindow(); }};
        for (const auto& end : endings)
            for (const int milliseconds : {0, 40, 300}) {
                openWindow();
                openWindingDrive(folder);
                child<QPushButton>("trainAll")->click();
                QTRY_VERIFY(child<QPushButton>("cancelTraining")->isEnabled());
                QTest::qWait(milliseconds);
                end();
                settle();
                QVERIFY(project().runs.empty() && error().isEmpty() && window->workbench().runningJobs().isEmpty());
            }
    }

    void twoWindowsOnOneProjectDoNotOverwriteEachOther() {
        const test::ScratchFolder folder;
        const std::filesystem::path file = saveWindingDrive(folder);
        type("mass", "1400");
        std::unique_ptr<MainWindow> first = std::move(window);
        openWindow();
        open({file});
        type("mass", "1700");
        trigger("save");

        std::swap(window, first);
        answer(QMessageBox::Cancel);
        trigger("save");
        QVERIFY(openProject(file).vehicle.mass == 1700 && window->isWindowModified());
        choose("Keep both…", [&] { chooseFile(folder / "mine.twintrack"); });
        trigger("save");
        QVERIFY(openProject(file).vehicle.mass == 1700);
        QVERIFY(openProject(folder / "mine.twintrack").vehicle.mass == 1400);
    }

    void workComesBackAfterACrash() {
        const test::ScratchFolder folder;
        const std::filesystem::path file = saveWindingDrive(folder);
        type("mass", "1400");
        QTRY_VERIFY_WITH_TIMEOUT(isAutosaved(1400), 30'000);
        QVERIFY(Autosave::abandoned().empty()); // its window lives
        QVERIFY(!openProject(file).vehicle.mass);

        openWindow(); // the first ends without closing
        choose("Later");
        window->offerRecovery();
        QVERIFY(project().logs.empty());
        choose("Recover it");
        open({file});
        QVERIFY(project().vehicle.mass == 1400 && project().logs.size() == 1 && window->isWindowModified());

        openWindow(); // and so does the second, before it has written anything
        choose("Recover it");
        window->offerRecovery();
        settle();
        trigger("save");
        QVERIFY(openProject(file).vehicle.mass == 1400);
        QTRY_VERIFY(std::filesystem::is_empty(store()));
    }

    void discardedWorkIsNotOfferedAgain() {
        const test::ScratchFolder folder;
        openWindingDrive(folder);
        type("mass", "1400");
        QTRY_VERIFY_WITH_TIMEOUT(isAutosaved(1400), 30'000);
        answer(QMessageBox::Discard);
        window->close();
        window.reset();
        QVERIFY(std::filesystem::is_empty(store()));
    }

    void aFailedAutosaveSaysSo() {
        std::filesystem::create_directories(store().parent_path());
        writeFile(store(), "in the way");
        const test::ScratchFolder folder;
        openWindingDrive(folder);
        QTRY_VERIFY_WITH_TIMEOUT(error().startsWith("Autosave has failed"), 30'000);
        std::filesystem::remove(store());
    }
};

const bool nothingLostTest = test::registerQtTest<NothingLostTest>();

} // namespace twintrack

#include "app/background_job.h"
#include "nothing_lost_test.moc"
