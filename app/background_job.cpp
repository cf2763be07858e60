#include "app/background_job.h"

#include "app/workbench.h"

#include <QMetaMethod>

#include <cmath>
#include <mutex>

namespace twintrack {
namespace {

/// Lets through every report that has news, and a few a second of those that only move the bar.
class ProgressFilter {
public:
    bool passes(const Progress& progress) {
        const std::scoped_lock lock(mutex_);
        const bool news = progress.loss || !progress.estimates.empty() || progress.stage != stage_;
        if (!news && clock_.isValid() && !clock_.hasExpired(50))
            return false;
        clock_.start();
        stage_ = progress.stage;
        return true;
    }

private:
    std::mutex mutex_;
    QElapsedTimer clock_;
    std::string stage_;
};

} // namespace

BackgroundJob::BackgroundJob(Workbench& workbench) : workbench_(workbench) {
    connect(&workbench.document(), &Document::replaced, this, &BackgroundJob::cancel);
}

BackgroundJob::~BackgroundJob() {
    blockSignals(true); // the owner is already half destroyed
    cancel();
    threads_.clear();
}

void BackgroundJob::launch(const QString& title, std::function<void(const Job&)> work, std::function<void()> done) {
    if (isRunning())
        threads_.at(current_).request_stop();
    title_ = title;
    progress_ = {};
    done_ = std::move(done);
    clock_.start();
    const int serial = ++started_;
    threads_.emplace(serial, [this, serial, work = std::move(work)](std::stop_token stop) {
        ProgressFilter filter;
        const Job job(std::move(stop), [&](const Progress& progress) {
            if (filter.passes(progress))
                QMetaObject::invokeMethod(
                    this, [this, serial, progress] { receive(serial, progress); }, Qt::QueuedConnection);
        });
        std::optional<QString> error;
        try {
            work(job);
        } catch (const std::exception& thrown) {
            error = QString::fromUtf8(thrown.what());
        }
        QMetaObject::invokeMethod(this, [this, serial, error] { finish(serial, error); }, Qt::QueuedConnection);
    });
    setCurrent(serial);
}

void BackgroundJob::cancel() {
    if (!isRunning())
        return;
    threads_.at(current_).request_stop();
    done_ = {};
    setCurrent(0);
}

QString BackgroundJob::status() const {
    QString stage = progress_.stage.empty() ? title_ : QString::fromStdString(translated(progress_.stage));
    const double elapsed = seconds();
    if (elapsed < 1 || progress_.fraction < 0.02)
        return stage;
    const double left = elapsed * (1 - progress_.fraction) / progress_.fraction;
    return left < 100 ? tr("%1, about %2 s left").arg(stage, QString::number(std::ceil(left)))
                      : tr("%1, about %2 min left").arg(stage, QString::number(std::round(left / 60)));
}

void BackgroundJob::receive(int serial, const Progress& progress) {
    if (serial != current_)
        return;
    progress_ = progress;
    Q_EMIT progressed(progress);
    Q_EMIT workbench_.jobsChanged();
}

void BackgroundJob::finish(int serial, const std::optional<QString>& error) {
    threads_.erase(serial);
    if (serial != current_)
        return;
    const std::function<void()> done = std::exchange(done_, {});
    setCurrent(0);
    if (!error)
        workbench_.attempt(done);
    else if (isSignalConnected(QMetaMethod::fromSignal(&BackgroundJob::failed)))
        Q_EMIT failed(*error);
    else
        workbench_.showError(*error);
}

void BackgroundJob::setCurrent(int serial) {
    const bool wasRunning = isRunning();
    current_ = serial;
    if (isRunning() == wasRunning)
        return;
    if (isRunning())
        workbench_.runningJobs_.append(this);
    else
        workbench_.runningJobs_.removeOne(this);
    Q_EMIT runningChanged(isRunning());
    Q_EMIT workbench_.jobsChanged();
}

} // namespace twintrack
