#include "app/shell/project_files.h"

#include "app/file_dialogs.h"
#include "engine/project/project_file.h"
#include "engine/workflow/project_io.h"
#include "widgets/labels.h"

#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include <mutex>

namespace twintrack {
namespace {

constexpr const char* recentProjectsKey = "recentProjects";

QString projectFilter() {
    return ProjectFiles::tr("TwinTrack projects (*%1)").arg(toQString(projectExtension));
}

std::filesystem::file_time_type timeOfFile(const std::filesystem::path& file) {
    std::error_code absent;
    return std::filesystem::last_write_time(file, absent);
}

/// True if the user chooses `action`.
bool agreesTo(QWidget* window, const QString& question, const QString& action) {
    QMessageBox box(QMessageBox::Warning, "TwinTrack", question, QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* agree = box.addButton(action, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == agree;
}

} // namespace

ProjectFiles::ProjectFiles(Workbench& workbench, QWidget* window, std::function<std::string()> view)
    : workbench_(workbench), window_(window), view_(std::move(view)), opening_(workbench), saving_(workbench) {}

void ProjectFiles::addActionsTo(QMenu& menu) {
    menu.addAction(tr("&New project"), QKeySequence::New, this,
                   [this] { whenSafeToLeave([this] { workbench_.document().replace({}, {}); }); });
    menu.addAction(tr("&Open project…"), QKeySequence::Open, this, [this] {
        if (const auto file = askFileToOpen(window_, tr("Open a project"), projectFilter()); !file.empty())
            open(file);
    });
    QMenu* recent = menu.addMenu(tr("&Recent projects"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    menu.addAction(tr("&Save"), QKeySequence::Save, this, [this] { save(false); })->setObjectName("save");
    menu.addAction(tr("Sa&ve as…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this, [this] { save(true); });
}

void ProjectFiles::open(const std::filesystem::path& file) {
    whenSafeToLeave([this, file = std::filesystem::absolute(file)] {
        opening_.start(
            tr("Opening the project"), [file](const Job& job) { return openProject(file, job); },
            [this, file, revision = workbench_.document().revision()](const Project& project) {
                const auto show = [this, file, project] {
                    workbench_.document().replace(project, file);
                    noteFile(file);
                };
                if (revision == workbench_.document().revision())
                    show();
                else
                    whenSafeToLeave(show); // there were edits while it loaded
            });
    });
}

void ProjectFiles::whenSafeToLeave(const std::function<void()>& then) {
    if (saving_.isRunning())
        return save(workbench_.document().file().empty(), then);
    if (!mayStopJobs())
        return;
    if (!workbench_.document().isModified())
        return then();
    const auto answer =
        QMessageBox::question(window_, "TwinTrack", tr("This project has changes that are not saved."),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Save)
        save(false, then);
    else if (answer == QMessageBox::Discard)
        then();
}

bool ProjectFiles::mayStopJobs() {
    constexpr double worthAsking = 2; // seconds of work
    for (const BackgroundJob* job : workbench_.runningJobs())
        if (job->seconds() > worthAsking)
            return agreesTo(window_, tr("“%1” is still running, and its result would be lost.").arg(job->title()),
                            tr("Stop it"));
    return true;
}

bool ProjectFiles::mayReplaceChangedFile() {
    const std::filesystem::path& file = workbench_.document().file();
    return saving_.isRunning() || !QFileInfo::exists(toQString(file.string())) || timeOfFile(file) == fileTime_ ||
           agreesTo(window_,
                    tr("%1 was changed by another window or a command. To keep both versions, cancel and use Save as.")
                        .arg(toQString(file.filename().string())),
                    tr("Replace it"));
}

void ProjectFiles::save(bool askForName, const std::function<void()>& then) {
    Document& document = workbench_.document();
    std::filesystem::path file = document.file();
    if (askForName || file.empty()) {
        const std::string& vehicle = document.project().vehicle.name;
        const QString stem = !file.empty()     ? toQString(file.stem().string())
                             : vehicle.empty() ? tr("Untitled")
                                               : toQString(vehicle);
        file = askFileToSave(window_, tr("Save the project"), projectFilter(), stem + toQString(projectExtension));
    } else if (!mayReplaceChangedFile()) {
        return;
    }
    if (file.empty())
        return;
    Project project = document.project();
    project.view = view_();
    saving_.start(
        tr("Saving"),
        [project = std::move(project), file](const Job& job) {
            static std::mutex oneAtATime; // a superseded save must not land after the newer one
            const std::scoped_lock lock(oneAtATime);
            saveProject(project, file, job);
            return file;
        },
        [this, then, revision = document.revision()](const std::filesystem::path& saved) {
            workbench_.document().markSaved(saved, revision);
            noteFile(saved);
            workbench_.showNote(tr("Saved %1").arg(toQString(saved.string())));
            if (then && workbench_.document().isModified())
                whenSafeToLeave(then); // there were edits while it was written
            else if (then)
                then();
        });
}

void ProjectFiles::noteFile(const std::filesystem::path& file) {
    fileTime_ = timeOfFile(file);
    QStringList recent = QSettings().value(recentProjectsKey).toStringList();
    recent.prepend(toQString(file.string()));
    recent.removeDuplicates();
    QSettings().setValue(recentProjectsKey, recent.mid(0, 10));
}

void ProjectFiles::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& file : QSettings().value(recentProjectsKey).toStringList())
        if (QFileInfo::exists(file))
            menu.addAction(QString(file).replace('&', "&&"), this, [this, file] { open(file.toStdString()); });
    if (menu.isEmpty())
        menu.addAction(tr("None yet"))->setEnabled(false);
}

} // namespace twintrack
