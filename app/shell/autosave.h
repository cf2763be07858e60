#pragma once

#include "app/workbench.h"
#include "engine/workflow/recovery_copy.h"

#include <QTimer>

#include <future>

namespace twintrack {

/// Keeps a recovery copy of the document for as long as it has unsaved changes. It never writes the user's own file.
/// The copy outlives this object unless it was discarded.
class Autosave : public QObject {
    Q_OBJECT

public:
    struct Work {
        Project project;
        std::shared_ptr<SharedProjectFile> file; ///< null if it was never saved
    };

    Autosave(Workbench& workbench, std::function<Work()> work);
    ~Autosave() override;

    /// The copies of windows that ended without closing, newest first.
    static std::vector<std::shared_ptr<RecoveryCopy>> abandoned();

    /// Goes on with the copy that the document was just recovered from.
    void adopt(std::shared_ptr<RecoveryCopy> copy);
    void discard();

private:
    void schedule();
    void write();
    void finish(std::chrono::milliseconds took, const QString& error);
    void inTurn(std::function<void()> task);

    Workbench& workbench_;
    std::function<Work()> work_;
    std::shared_ptr<RecoveryCopy> copy_; ///< null while there is nothing to recover
    QTimer delay_;
    int writtenRevision_ = -1;
    bool writing_ = false;
    bool failing_ = false;
    std::stop_source stop_;
    std::future<void> lastTask_;
};

} // namespace twintrack
