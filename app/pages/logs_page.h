#pragma once

#include "app/logs/importer.h"
#include "app/logs/log_inspector.h"
#include "app/pages/page.h"

class QMenu;

namespace twintrack {

class DataTable;
class NoticeList;
class RouteMap;
class TracePlot;

/// The project's logs: where they are added, mapped, and set to train or to validate.
class LogsPage : public Page {
    Q_OBJECT

public:
    explicit LogsPage(Workbench& workbench);

    bool openFiles(const std::vector<std::filesystem::path>& files) override;
    QList<QAction*> fileActions() override;

private:
    void refresh() override;
    QLayout* makeButtons();
    void showLogs();
    void showCurrentLog();
    void editCell(int row, int column);
    void askForLogs(Importer::Grouping grouping);
    void listRecentDrives();
    void openDemo();
    void removeCurrentLog();

    QAction* addLogs_;
    QAction* addDrive_;
    QAction* demo_;
    QMenu* recent_;
    DataTable* table_;
    NoticeList* notices_;
    TracePlot* plot_;
    RouteMap* route_;
    Log shown_;
    Importer importer_;
    LogInspector inspector_;
    BackgroundJob demoJob_;
};

} // namespace twintrack
