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
    void build();
    /// For another language, theme or layout. The project and its undo history stay.
    void rebuild();
    void layOutPages();
    void addMenus();
    void addViewMenu();
    /// `choices` are pairs of a title and a value of the setting `key`.
    void addSettingMenu(QMenu& menu, const char* key, const QList<std::pair<QString, QString>>& choices);
    QDockWidget* addDiagnosticsDock();
    void showPage(const QString& name);
    void showTitle();
    [[nodiscard]] std::string view() const;
    void restoreView(const std::string& view);

    Workbench workbench_;
    ProjectFiles files_;
    QList<Page*> pages_;
    QListWidget* rail_ = nullptr;
    QStackedWidget* stack_ = nullptr;
    ErrorBar* errorBar_ = nullptr;
    bool mayClose_ = false;
};

} // namespace twintrack
