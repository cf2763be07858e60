#pragma once

#include "app/background_job.h"
#include "engine/workflow/import.h"

#include <QDialog>

class QCheckBox;
class QSortFilterProxyModel;
class QTableView;

namespace twintrack {

class MappingModel;
class NoticeList;
class TimeEditor;
class TracePlot;

/// Maps the files of one drive, with a preview and the physics checks, which follow every change.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// The result if the user says that the files are not one drive.
    static constexpr int separately = Accepted + 1;

    /// An entry that is already mapped is edited, and keeps its masks and steps.
    ImportDialog(Workbench& workbench, LogEntry entry, Proposal proposal, QWidget* parent);

    /// Mapped and rebuilt, once the dialog is accepted.
    [[nodiscard]] const LogEntry& entry() const { return preview_.entry; }
    void loadProfile(const std::filesystem::path& file);
    void accept() override;

private:
    struct Preview {
        LogEntry entry;
        std::vector<Concern> concerns;
        QString failure; ///< why the mapping gives no log
    };

    QWidget* makeTable();
    QLayout* makeTimeRows();
    QLayout* makeButtons(bool editing);
    void updatePreview();
    void showNotices();
    void showTraces();
    void fix(const std::vector<Concern>& concerns);
    void selectColumn(const std::string& column);
    void saveProfile();
    void reportFailure(const std::function<void()>& action);

    Workbench& workbench_;
    LogEntry entry_;
    QString profileName_;
    QString actionFailure_;
    Preview preview_;
    MappingModel* model_;
    QSortFilterProxyModel* filter_;
    QTableView* table_;
    QList<TimeEditor*> timeEditors_;
    TracePlot* plot_;
    NoticeList* notices_;
    QCheckBox* remember_;
    QPushButton* fixAll_;
    QPushButton* import_;
    BackgroundJob job_;
};

} // namespace twintrack
