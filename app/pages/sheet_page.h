#pragma once

#include "app/background_job.h"
#include "app/results/results_page.h"

class QLineEdit;
class QMenu;
class QTabWidget;

namespace twintrack {

class DataTable;
class ModelBox;
class NextDriveView;
class NoticeList;
class SheetTable;
struct ExportFormat;

class SheetPage : public ResultsPage {
    Q_OBJECT

public:
    explicit SheetPage(Workbench& workbench);

    QList<QAction*> fileActions() override;
    [[nodiscard]] QVariantMap view() const override;
    void restoreView(const QVariantMap& view) override;

private:
    void refresh() override;
    void listRuns();
    void showNotes(const Sheet& sheet);
    void showInseparable(const Sheet& sheet);
    void exportAs(const ExportFormat& format);
    void exportAsReport();

    ModelBox* run_;
    ModelBox* other_;
    QLineEdit* filter_;
    QMenu* exports_;
    QTabWidget* tabs_;
    SheetTable* table_;
    NoticeList* notes_;
    DataTable* inseparable_;
    NextDriveView* nextDrive_;
    std::size_t knownRuns_ = 0;
    BackgroundJob reporting_{workbench()};
};

} // namespace twintrack
