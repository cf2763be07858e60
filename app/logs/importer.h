#pragma once

#include "app/background_job.h"
#include "engine/workflow/import.h"

#include <QPointer>

#include <deque>

class QDialog;

namespace twintrack {

/// Takes files into the project: reads them in the background, then maps each drive, and asks only where it must.
class Importer : public QObject {
    Q_OBJECT

public:
    enum class Grouping : std::uint8_t { ByContent, OneDrive };

    /// Its dialogs belong to `parent`.
    Importer(Workbench& workbench, QWidget* parent);
    ~Importer() override;

    /// A .dbc among the files decodes the raw CAN logs, and a .json describes the vehicle. Files that come while others
    /// are being taken wait their turn.
    void add(const std::vector<std::filesystem::path>& files, Grouping grouping);
    /// Opens the dialog on a log of the project.
    void editMapping(std::size_t index);

private:
    struct Batch {
        std::vector<std::filesystem::path> files;
        ReadOptions options;
        Grouping grouping = Grouping::ByContent;
    };

    void advance();
    void read(const Batch& batch);
    void map(LogEntry drive);
    void ask(LogEntry drive, Proposal proposal);
    void keep(const LogEntry& entry);
    void report(const QString& failure);
    void stop();

    Workbench& workbench_;
    QWidget* window_;
    std::deque<Batch> batches_;
    std::deque<LogEntry> drives_;
    QStringList failures_;      ///< since the importer was last idle, so that one does not hide another
    std::filesystem::path dbc_; ///< the last that was given
    QPointer<QDialog> dialog_;
    BackgroundJob job_;
};

} // namespace twintrack
