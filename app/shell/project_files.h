#pragma once

#include "app/background_job.h"
#include "app/shell/autosave.h"

class QMenu;

namespace twintrack {

/// New, Open, Save, recovery and the recent projects, with the questions that keep work from being lost.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    /// `view` gives what the window is showing, to be saved with the project.
    ProjectFiles(Workbench& workbench, QWidget* window, std::function<std::string()> view);

    void addActionsTo(QMenu& menu);
    void open(const std::filesystem::path& file);
    /// Offers the work of windows that ended without closing: that on `onlyOf`, if given. True if the user takes some.
    bool offerRecovery(const std::filesystem::path& onlyOf = {});
    /// Runs `then` once nothing would be lost, or the user has agreed to lose it. It never runs if a save fails.
    void whenSafeToLeave(const std::function<void()>& then);
    /// False if the user would rather keep a job running.
    bool mayStopJobs();
    /// The window is closing with the user's consent, so there will be nothing to recover.
    void leave();

private:
    void load(const std::filesystem::path& file, const std::function<void(const Project&)>& show);
    void recover(const std::shared_ptr<RecoveryCopy>& copy);
    void save(bool askForName, const std::function<void()>& then = {});
    std::shared_ptr<SharedProjectFile> askWhereToSave();
    std::shared_ptr<SharedProjectFile> ownFileIfSafe();
    [[nodiscard]] Project projectWithView() const;
    void noteFile(std::shared_ptr<SharedProjectFile> file);
    void listRecent(QMenu& menu);

    Workbench& workbench_;
    QWidget* window_;
    std::function<std::string()> view_;
    std::shared_ptr<SharedProjectFile> file_;     ///< the document's, or null
    std::shared_ptr<SharedProjectFile> savingTo_; ///< of the last save that was started
    Autosave autosave_;
    BackgroundJob opening_;
    BackgroundJob saving_;
};

} // namespace twintrack
