#include "app/logs/importer.h"

#include "app/logs/import_dialog.h"
#include "app/logs/remembered.h"
#include "app/workbench.h"
#include "engine/workflow/drives.h"
#include "widgets/labels.h"

#include <QTimer>

namespace twintrack {
namespace {

struct ReadDrives {
    std::vector<LogEntry> drives;
    QStringList failures;
};

struct MappedDrive {
    LogEntry entry;
    Proposal proposal;
    bool settled = false; ///< there is nothing to ask
};

MappedDrive mapIfSettled(const LogEntry& drive, const VehicleFacts& vehicle) {
    const std::optional<Profile> remembered = rememberedProfile(drive);
    MappedDrive mapped{drive,
                       propose(drive, remembered ? std::span(&*remembered, 1) : std::span<const Profile>(), vehicle)};
    const bool known = remembered && mapped.proposal.profile == remembered->name && mapped.proposal.doubts.empty();
    if (!known && (!mapped.proposal.canonical || drive.sources.size() > 1 ||
                   mapped.proposal.mapping.files.front().columns.empty()))
        return mapped;
    try {
        LogEntry entry = drive;
        entry.mapping = mapped.proposal.mapping;
        rebuild(entry);
        requireSoundMapping(entry, vehicle);
        return {entry, mapped.proposal, true};
    } catch (const InputError&) {
        return mapped; // the dialog shows the cause
    }
}

} // namespace

Importer::Importer(Workbench& workbench, QWidget* parent) : workbench_(workbench), window_(parent), job_(workbench) {
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& message) {
        report(message);
        advance();
    });
    // A job that ends is followed at once by the next step, unless it was cancelled.
    connect(&job_, &BackgroundJob::runningChanged, this, [this] {
        QTimer::singleShot(0, this, [this] {
            if (!job_.isRunning() && !dialog_)
                stop();
        });
    });
    connect(&workbench.document(), &Document::replaced, this, &Importer::stop);
}

Importer::~Importer() {
    stop();
}

void Importer::stop() {
    batches_.clear();
    drives_.clear();
    failures_.clear();
    delete dialog_;
}

void Importer::report(const QString& failure) {
    constexpr int mostShown = 4;
    failures_.append(failure);
    QStringList shown = failures_.first(std::min<qsizetype>(failures_.size(), mostShown));
    if (failures_.size() > mostShown)
        shown.append(tr("%1 more files could not be taken.").arg(failures_.size() - mostShown));
    workbench_.showError(shown.join('\n'));
}

void Importer::add(const std::vector<std::filesystem::path>& files, Grouping grouping) {
    Batch batch{.grouping = grouping};
    for (const std::filesystem::path& file : files) {
        const QString extension = QString::fromStdString(file.extension()).toLower();
        if (extension == ".dbc") {
            dbc_ = file;
            workbench_.showNote(tr("Raw CAN logs will be decoded with %1.").arg(toQString(file.filename().string())));
        } else if (extension == ".json") {
            workbench_.attempt([&] {
                workbench_.document().edit(tr("Load the vehicle"),
                                           [&](Project& project) { project.vehicle = readVehicleFacts(file); });
            });
        } else if (extension != ".info" || files.size() == 1) { // an ERG's reader finds its own .info
            batch.files.push_back(file);
        }
    }
    batch.options.dbc = dbc_;
    if (batch.files.empty())
        return;
    batches_.push_back(std::move(batch));
    if (!job_.isRunning() && !dialog_) {
        failures_.clear();
        advance();
    }
}

void Importer::advance() {
    if (!drives_.empty()) {
        LogEntry drive = std::move(drives_.front());
        drives_.pop_front();
        map(std::move(drive));
    } else if (!batches_.empty()) {
        read(batches_.front());
        batches_.pop_front();
    }
}

void Importer::read(const Batch& batch) {
    job_.start(
        tr("Reading logs"),
        [batch](const Job& job) {
            if (batch.grouping == Grouping::OneDrive)
                return ReadDrives{{readLogFiles(batch.files, batch.options, job)}};
            ReadDrives result;
            const auto count = static_cast<double>(batch.files.size());
            double done = 0;
            for (const std::filesystem::path& file : batch.files) {
                try {
                    result.drives.push_back(
                        readLogFiles({file}, batch.options, job.part(done / count, (done + 1) / count)));
                } catch (const InputError& error) {
                    result.failures.append(toQString(error.what()));
                }
                ++done;
            }
            result.drives = pairedIntoDrives(std::move(result.drives));
            return result;
        },
        [this](const ReadDrives& result) {
            for (const QString& failure : result.failures)
                report(failure);
            drives_.insert(drives_.end(), result.drives.begin(), result.drives.end());
            advance();
        });
}

void Importer::map(LogEntry drive) {
    job_.start(
        tr("Mapping the columns"),
        [drive = std::move(drive), vehicle = workbench_.document().project().vehicle](const Job& /*job*/) {
            return mapIfSettled(drive, vehicle);
        },
        [this](MappedDrive mapped) {
            if (!mapped.settled)
                return ask(std::move(mapped.entry), std::move(mapped.proposal));
            keep(mapped.entry);
            if (!mapped.proposal.profile.empty())
                workbench_.showNote(
                    tr("%1 was mapped as %2 was.")
                        .arg(toQString(mapped.entry.cleaned.log.name), toQString(mapped.proposal.profile)));
            advance();
        });
}

void Importer::ask(LogEntry drive, Proposal proposal) {
    auto* dialog = new ImportDialog(workbench_, drive, std::move(proposal), window_);
    dialog_ = dialog;
    connect(dialog, &QDialog::finished, this, [this, dialog, drive = std::move(drive)](int result) {
        dialog_ = nullptr;
        dialog->deleteLater();
        if (result == QDialog::Accepted)
            keep(dialog->entry());
        if (result == QDialog::Rejected) // or twenty like files would need twenty refusals
            std::erase_if(drives_, [key = layoutKey(drive)](const LogEntry& other) { return layoutKey(other) == key; });
        for (std::size_t file = drive.sources.size(); result == ImportDialog::separately && file-- > 0;)
            drives_.push_front({{drive.files[file]}, {drive.sources[file]}});
        advance();
    });
    dialog->open();
}

void Importer::keep(const LogEntry& entry) {
    Document& document = workbench_.document();
    try {
        document.edit(tr("Add a log"), [&](Project& project) { addLog(project.logs, entry); });
    } catch (const InputError& error) {
        return report(toQString(error.what()));
    }
    document.setCurrentLog(document.project().logs.size() - 1);
    addRecentDrive(entry.files);
}

void Importer::editMapping(std::size_t index) {
    if (dialog_ || job_.isRunning())
        return;
    const LogEntry& entry = workbench_.document().project().logs.at(index);
    auto* dialog = new ImportDialog(workbench_, entry, {entry.mapping}, window_);
    dialog_ = dialog;
    connect(dialog, &QDialog::finished, this, [this, dialog, index](int result) {
        dialog_ = nullptr;
        dialog->deleteLater();
        if (result == QDialog::Accepted)
            workbench_.document().edit(tr("Change the mapping"),
                                       [&](Project& project) { project.logs.at(index) = dialog->entry(); });
        advance();
    });
    dialog->open();
}

} // namespace twintrack
