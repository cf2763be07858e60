#include "app/shell/autosave.h"

#include <QElapsedTimer>
#include <QStandardPaths>

namespace twintrack {
namespace {

constexpr std::chrono::milliseconds shortestAutosaveDelay(2000);
constexpr int restPerWrite = 20; // so a large project keeps the disk busy for a twentieth of the time

std::filesystem::path recoveryStore() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString() + "/TwinTrack/recovery";
}

} // namespace

Autosave::Autosave(Workbench& workbench, std::function<Work()> work) : workbench_(workbench), work_(std::move(work)) {
    delay_.setSingleShot(true);
    delay_.setInterval(shortestAutosaveDelay);
    connect(&delay_, &QTimer::timeout, this, &Autosave::write);
    Document& document = workbench.document();
    connect(&document, &Document::replaced, this, &Autosave::discard);
    // Queued, because the undo stack learns of an edit after the document does.
    connect(&document, &Document::changed, this, &Autosave::schedule, Qt::QueuedConnection);
    connect(&document, &Document::fileChanged, this, [this] {
        writtenRevision_ = -1;
        schedule();
    });
}

Autosave::~Autosave() {
    if (lastTask_.valid())
        lastTask_.wait();
}

std::vector<std::shared_ptr<RecoveryCopy>> Autosave::abandoned() {
    return RecoveryCopy::abandonedIn(recoveryStore());
}

void Autosave::adopt(std::shared_ptr<RecoveryCopy> copy) {
    discard();
    copy_ = std::move(copy);
}

void Autosave::discard() {
    delay_.stop();
    writtenRevision_ = -1;
    if (!copy_)
        return;
    std::exchange(stop_, {}).request_stop();
    inTurn([copy = std::exchange(copy_, nullptr)] { copy->discard(); });
}

void Autosave::schedule() {
    const Document& document = workbench_.document();
    if (!document.isModified())
        discard();
    else if (document.revision() != writtenRevision_ && !writing_ && !delay_.isActive())
        delay_.start();
}

void Autosave::write() {
    if (!copy_)
        copy_ = RecoveryCopy::makeIn(recoveryStore());
    writtenRevision_ = workbench_.document().revision();
    writing_ = true;
    inTurn([this, copy = copy_, work = work_(), job = Job(stop_.get_token(), {})] {
        QElapsedTimer clock;
        clock.start();
        QString error;
        try {
            copy->write(work.project, work.file.get(), job);
        } catch (const std::exception& thrown) {
            if (!job.stopToken().stop_requested())
                error = QString::fromUtf8(thrown.what());
        }
        QMetaObject::invokeMethod(
            this, [this, took = std::chrono::milliseconds(clock.elapsed()), error] { finish(took, error); },
            Qt::QueuedConnection);
    });
}

void Autosave::finish(std::chrono::milliseconds took, const QString& error) {
    writing_ = false;
    delay_.setInterval(std::max(shortestAutosaveDelay, restPerWrite * took));
    if (!error.isEmpty() && !failing_)
        workbench_.showError(tr("Autosave has failed, so a crash would lose your unsaved work. %1").arg(error));
    failing_ = !error.isEmpty();
    if (failing_)
        writtenRevision_ = -1;
    schedule();
}

/// Off the GUI thread, after the tasks before it.
void Autosave::inTurn(std::function<void()> task) {
    lastTask_ = std::async(std::launch::async, [before = std::move(lastTask_), task = std::move(task)]() mutable {
        if (before.valid())
            before.get();
        std::exchange(task, {})();
    });
}

} // namespace twintrack
