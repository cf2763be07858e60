#pragma once

#include "app/background_job.h"
#include "app/workbench.h"

class QMenu;

namespace twintrack {

/// New, Open, Save and the recent projects, with the questions that keep work from being lost.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    /// `view` gives what the window is showing, to be saved with the project.
    ProjectFiles(Workbench& workbench, QWidget* window, std::function<std::string()> view);

    void addActionsTo(QMenu& menu);
    void open(const std::filesystem::path& file);
    /// Runs `then` once nothing would be lost, or the user has agreed to lose it. It never runs if a save fails.
    void whenSafeToLeave(const std::function<void()>& then);

private:
    void save(bool askForName, const std::function<void()>& then = {});
    bool mayStopJobs();
    bool mayReplaceChangedFile();
    void noteFile(const std::filesystem::path& file);
    void listRecent(QMenu& menu);

    Workbench& workbench_;
    QWidget* window_;
    std::function<std::string()> view_;
    std::filesystem::file_time_type fileTime_; ///< of the document's file, when it was last read or written here
    BackgroundJob opening_;
    BackgroundJob saving_;
};

} // namespace twintrack
