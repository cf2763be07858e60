#include "app/shell/project_files.h"

#include "app/file_dialogs.h"
#include "engine/project/project_file.h"
#include "engine/workflow/project_io.h"
#include "widgets/labels.h"

#include <QDateTime>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace twintrack {
namespace {

constexpr const char* recentProjectsKey = "recentProjects";

QString projectFilter() {
    return ProjectFiles::tr("TwinTrack projects (*%1)").arg(toQString(projectExtension));
}

/// The place of the user's answer among `actions`, or -1 for `refusal`. Enter takes the first action if it is `safe`.
int askToChoose(QWidget* window, const QString& question, const QStringList& actions, const QString& refusal,
                bool safe) {
    QMessageBox box(QMessageBox::Warning, "TwinTrack", question, QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Cancel)->setText(refusal);
    box.setDefaultButton(QMessageBox::Cancel);
    QList<QAbstractButton*> buttons;
    for (const QString& action : actions) {
        const bool preferred = safe && buttons.isEmpty();
        QPushButton* button = box.addButton(action, preferred ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
        if (preferred)
            box.setDefaultButton(button);
        buttons.append(button);
    }
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

} // namespace

ProjectFiles::ProjectFiles(Workbench& workbench, QWidget* window, std::function<std::string()> view)
    : workbench_(workbench), window_(window), view_(std::move(view)),
      autosave_(workbench, [this] { return Autosave::Work{projectWithView(), file_}; }), opening_(workbench),
      saving_(workbench) {
    connect(&workbench.document(), &Document::replaced, this, [this] { file_ = nullptr; });
}

void ProjectFiles::addActionsTo(QMenu& menu) {
    menu.addAction(tr("&New project"), QKeySequence::New, this,
                   [this] { whenSafeToLeave([this] { workbench_.document().replace({}, {}); }); });
    menu.addAction(tr("&Open project…"), QKeySequence::Open, this, [this] {
        if (const auto file = askFileToOpen(window_, tr("Open a project"), projectFilter()); !file.empty())
            open(file);
    });
    QMenu* recent = menu.addMenu(tr("&Recent projects"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    menu.addAction(tr("Recover &unsaved work…"), this, [this] {
        if (Autosave::abandoned().empty())
            workbench_.showNote(tr("There is no work to recover."));
        offerRecovery();
    });
    menu.addAction(tr("&Save"), QKeySequence::Save, this, [this] { save(false); })->setObjectName("save");
    menu.addAction(tr("Sa&ve as…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this, [this] { save(true); });
}

void ProjectFiles::open(const std::filesystem::path& file) {
    whenSafeToLeave([this, file = std::filesystem::absolute(file)] {
        if (offerRecovery(file))
            return;
        load(file, [this, shared = std::make_shared<SharedProjectFile>(file)](const Project& project) {
            workbench_.document().replace(project, shared->path());
            noteFile(shared);
        });
    });
}

void ProjectFiles::load(const std::filesystem::path& file, const std::function<void(const Project&)>& show) {
    opening_.start(
        tr("Opening the project"), [file](const Job& job) { return openProject(file, job); },
        [this, show, revision = workbench_.document().revision()](const Project& project) {
            if (revision == workbench_.document().revision())
                show(project);
            else
                whenSafeToLeave([show, project] { show(project); }); // there were edits while it loaded
        });
}

bool ProjectFiles::offerRecovery(const std::filesystem::path& onlyOf) {
    for (const std::shared_ptr<RecoveryCopy>& copy : Autosave::abandoned()) {
        const auto origin = copy->origin();
        std::error_code absent;
        if (!onlyOf.empty() && !(origin && std::filesystem::equivalent(origin->path(), onlyOf, absent)))
            continue;
        const QString name = origin ? toQString(origin->path().string()) : tr("Untitled");
        const QString time = QFileInfo(toQString(copy->file().string())).lastModified().toString("yyyy-MM-dd HH:mm");
        const int answer = askToChoose(
            window_, tr("TwinTrack ended with unsaved work on %1. A copy from %2 was kept.").arg(name, time),
            {tr("&Recover it"), tr("&Delete it")}, tr("&Later"), true);
        if (answer == 0 && onlyOf.empty())
            whenSafeToLeave([this, copy] { recover(copy); });
        else if (answer == 0)
            recover(copy); // open() has asked
        else if (answer == 1)
            copy->discard();
        if (answer == 0)
            return true;
    }
    return false;
}

void ProjectFiles::recover(const std::shared_ptr<RecoveryCopy>& copy) {
    load(copy->file(), [this, copy, origin = copy->origin()](const Project& project) {
        workbench_.document().replace(project, origin ? origin->path() : std::filesystem::path());
        workbench_.document().undoStack().resetClean();
        file_ = origin;
        autosave_.adopt(copy);
        workbench_.showNote(tr("The work is recovered. Save it to keep it."));
    });
}

void ProjectFiles::whenSafeToLeave(const std::function<void()>& then) {
    if (!mayStopJobs())
        return;
    if (saving_.isRunning())
        return save(false, then);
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

void ProjectFiles::leave() {
    workbench_.document().undoStack().setClean();
    autosave_.discard();
}

bool ProjectFiles::mayStopJobs() {
    constexpr double worthAsking = 2; // seconds of work
    for (const BackgroundJob* job : workbench_.runningJobs())
        if (job != &saving_ && job->seconds() > worthAsking)
            return askToChoose(window_, tr("“%1” is still running, and its result would be lost.").arg(job->title()),
                               {tr("&Stop it")}, tr("&Keep working"), false) == 0;
    return true;
}

std::shared_ptr<SharedProjectFile> ProjectFiles::askWhereToSave() {
    const std::string& vehicle = workbench_.document().project().vehicle.name;
    const QString stem = file_             ? toQString(unusedNameBeside(file_->path()).stem().string())
                         : vehicle.empty() ? tr("Untitled")
                                           : toQString(vehicle);
    const auto file =
        askFileToSave(window_, tr("Save the project"), projectFilter(), stem + toQString(projectExtension));
    return file.empty() ? nullptr : std::make_shared<SharedProjectFile>(file);
}

std::shared_ptr<SharedProjectFile> ProjectFiles::ownFileIfSafe() {
    if (saving_.isRunning())
        return savingTo_;
    if (!file_)
        return askWhereToSave();
    if (!file_->changedElsewhere())
        return file_;
    const int answer = askToChoose(
        window_, tr("%1 was changed by another window or a command.").arg(toQString(file_->path().filename().string())),
        {tr("&Keep both…"), tr("&Replace it")}, tr("Cancel"), true);
    if (answer == 1)
        return std::make_shared<SharedProjectFile>(file_->path());
    return answer == 0 ? askWhereToSave() : nullptr;
}

Project ProjectFiles::projectWithView() const {
    Project project = workbench_.document().project();
    project.view = view_();
    return project;
}

void ProjectFiles::save(bool askForName, const std::function<void()>& then) {
    std::shared_ptr<SharedProjectFile> file = askForName ? askWhereToSave() : ownFileIfSafe();
    if (!file)
        return;
    savingTo_ = file;
    saving_.start(
        tr("Saving"),
        [project = projectWithView(), file](const Job& job) {
            file->save(project, job);
            return file;
        },
        [this, then, revision = workbench_.document().revision()](const std::shared_ptr<SharedProjectFile>& saved) {
            noteFile(saved);
            workbench_.document().markSaved(saved->path(), revision);
            workbench_.showNote(tr("Saved %1").arg(toQString(saved->path().string())));
            if (then && workbench_.document().isModified())
                whenSafeToLeave(then); // there were edits while it was written
            else if (then)
                then();
        });
}

void ProjectFiles::noteFile(std::shared_ptr<SharedProjectFile> file) {
    file_ = std::move(file);
    QStringList recent = QSettings().value(recentProjectsKey).toStringList();
    recent.prepend(toQString(file_->path().string()));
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
