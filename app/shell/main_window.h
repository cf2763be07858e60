#pragma once

#include "app/shell/project_files.h"

#include <QMainWindow>

class QListWidget;
class QStackedWidget;

namespace twintrack {

class ErrorBar;
class Page;

/// The rail of pages, the menus and the status bar.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workbench& workbench() { return workbench_; }
    /// Opens a project, and hands other files to the page that takes them.
    void openFiles(const std::vector<std::filesystem::path>& files);
    /// Offers the unsaved work of windows that ended without closing.
    void offerRecovery() { files_.offerRecovery(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOutPages();
    void addMenus();
    QDockWidget* addDiagnosticsDock();
    void showPage(const QString& name);
    void showTitle();
    [[nodiscard]] std::string view() const;
    void restoreView();

    Workbench workbench_;
    ProjectFiles files_;
    QList<Page*> pages_;
    QListWidget* rail_;
    QStackedWidget* stack_;
    ErrorBar* errorBar_;
    bool mayClose_ = false;
};

} // namespace twintrack
