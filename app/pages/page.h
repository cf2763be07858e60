#pragma once

#include "app/workbench.h"

#include <QVariantMap>
#include <QWidget>

class QLabel;
class QPushButton;
class QHBoxLayout;
class QStackedLayout;

namespace twintrack {

/// One step of the work. A page lays out its widgets in content(), shows the project in refresh(), and changes it
/// through document().edit().
class Page : public QWidget {
    Q_OBJECT

public:
    /// `name` is fixed: it finds the page, its icon in resources/icons and its view in a project file.
    Page(Workbench& workbench, const QString& name, const QString& title);

    [[nodiscard]] QString name() const { return objectName(); }
    [[nodiscard]] QString title() const { return windowTitle(); }

    /// Offers files that were dropped on the window or named on the command line. True if the page takes them.
    virtual bool openFiles(const std::vector<std::filesystem::path>& /*files*/) { return false; }
    /// For the File menu.
    virtual QList<QAction*> fileActions() { return {}; }

    /// What the user was looking at, in values that JSON can hold. It is saved with the project.
    [[nodiscard]] virtual QVariantMap view() const { return {}; }
    /// Called when another project is opened, before refresh(). The map is empty for a new project.
    virtual void restoreView(const QVariantMap& /*view*/) {}

protected:
    struct Remedy {
        QString button;
        std::function<void()> action;
    };

    /// Shows the project. Called soon after it changes, or once the page is next shown; never from within an edit.
    virtual void refresh() = 0;
    /// Asks for a refresh() although the document is unchanged.
    void refreshSoon();
    /// From refresh(): shows what the page lacks in place of its content, with the buttons that supply it.
    void showNeed(const QString& heading, const QString& explanation, const std::vector<Remedy>& remedies);
    /// From refresh(): true, with that need shown, if the project has no logs.
    bool needsLogs();

    [[nodiscard]] QWidget* content() const { return content_; }
    [[nodiscard]] Workbench& workbench() const { return workbench_; }
    [[nodiscard]] Document& document() const { return workbench_.document(); }
    [[nodiscard]] const Project& project() const { return document().project(); }

    void showEvent(QShowEvent* event) override;

private:
    void refreshIfStale();

    Workbench& workbench_;
    QStackedLayout* stack_;
    QWidget* content_;
    QLabel* heading_;
    QLabel* explanation_;
    QHBoxLayout* remedyRow_;
    QList<QPushButton*> remedyButtons_;
    bool stale_ = true;
    bool inNeed_ = false;
};

} // namespace twintrack
