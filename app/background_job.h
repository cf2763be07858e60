#pragma once

#include "engine/core/job.h"

#include <QElapsedTimer>
#include <QObject>

#include <map>
#include <memory>
#include <thread>

namespace twintrack {

class Workbench;

/// Runs one piece of work at a time off the GUI thread. Starting another supersedes it, as does opening another
/// project: it is stopped, and nothing more is heard of it. The status bar shows its progress and a Cancel button.
///
///     job_.start(tr("Training"), [project = project()](const Job& job) { return calibrate(project, job); },
///                [this](Calibration result) { document().edit(…); });
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    explicit BackgroundJob(Workbench& workbench);
    /// Stops the work and waits for it.
    ~BackgroundJob() override;

    /// `work(const Job&)` runs on another thread, so it must own copies of all that it reads. `done(result)` runs on
    /// the GUI thread, unless the work threw, was cancelled or was superseded.
    template <class Work, class Done>
    void start(const QString& title, Work work, Done done) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work&, const Job&>>>();
        launch(
            title, [result, work = std::move(work)](const Job& job) mutable { result->emplace(work(job)); },
            [result, done = std::move(done)]() mutable { done(std::move(**result)); });
    }

    /// Takes effect at once; the thread winds down unseen.
    void cancel();

    [[nodiscard]] bool isRunning() const { return current_ != 0; }
    [[nodiscard]] const QString& title() const { return title_; }
    [[nodiscard]] double fraction() const { return progress_.fraction; }
    [[nodiscard]] double seconds() const { return static_cast<double>(clock_.elapsed()) / 1000; }
    /// The stage and the time left, in words.
    [[nodiscard]] QString status() const;

Q_SIGNALS:
    void runningChanged(bool running);
    void progressed(const twintrack::Progress& progress);
    /// The work threw. Unless this is connected, the window shows the message as an error.
    void failed(const QString& message);

private:
    void launch(const QString& title, std::function<void(const Job&)> work, std::function<void()> done);
    void receive(int serial, const Progress& progress);
    void finish(int serial, const std::optional<QString>& error);
    void setCurrent(int serial);

    Workbench& workbench_;
    QString title_;
    Progress progress_;
    QElapsedTimer clock_;
    std::function<void()> done_;
    int started_ = 0;
    int current_ = 0;
    std::map<int, std::jthread> threads_; ///< by serial: the current one, and those still winding down
};

} // namespace twintrack
