#include "tests/qt_main/qt_test.h"

#include "app/background_job.h"
#include "app/workbench.h"

#include <atomic>

namespace twintrack {

class DocumentTest : public QObject {
    Q_OBJECT

    static void rename(Document& document, const std::string& name) {
        document.edit("rename", [&](Project& project) { project.vehicle.name = name; }, "name");
    }

    /// Work that ends only when it is stopped, and then still gives a result.
    static auto untilStopped(std::atomic<bool>& stopped) {
        return [&stopped](const Job& job) {
            while (!job.stopToken().stop_requested())
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            stopped = true;
            return 1;
        };
    }

private Q_SLOTS:
    void typingIsOneUndoStep() {
        Document document;
        rename(document, "a");
        rename(document, "ab");
        document.endMerge();
        rename(document, "abc");
        document.undoStack().undo();
        QCOMPARE(document.project().vehicle.name, "ab");
        document.undoStack().undo();
        QCOMPARE(document.project().vehicle.name, "");
        QVERIFY(!document.isModified());
    }

    void anEditDuringASaveStaysUnsaved() {
        Document document;
        rename(document, "a");
        const int written = document.revision();
        rename(document, "ab");
        document.markSaved("a.twintrack", written);
        QVERIFY(document.isModified());
    }

    void aSupersededResultIsDropped() {
        Workbench workbench;
        std::atomic<bool> stopped;
        BackgroundJob job(workbench);
        QList<int> results;
        const auto keep = [&](int result) { results.append(result); };
        job.start("first", untilStopped(stopped), keep);
        job.start("second", [](const Job&) { return 2; }, keep);
        QTRY_VERIFY(stopped && !job.isRunning());
        QTest::qWait(20);
        QCOMPARE(results, QList{2});
    }

    void anotherProjectStopsTheJobs() {
        Workbench workbench;
        std::atomic<bool> stopped;
        BackgroundJob job(workbench);
        job.start("work", untilStopped(stopped), [](int) { QFAIL("The result belongs to the old project"); });
        workbench.document().replace({}, {});
        QVERIFY(workbench.runningJobs().isEmpty());
        QTRY_VERIFY(stopped);
        QTest::qWait(20);
    }

    void aFailureIsShown() {
        Workbench workbench;
        BackgroundJob job(workbench);
        QSignalSpy errors(&workbench, &Workbench::errorRaised);
        job.start("work", [](const Job&) -> int { throw Failure("no luck"); }, [](int) {});
        QVERIFY(errors.wait());
        QCOMPARE(errors.first().first().toString(), "no luck");
    }
};

const bool documentTest = test::registerQtTest<DocumentTest>();

} // namespace twintrack

#include "document_test.moc"
