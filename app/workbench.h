#pragma once

#include "app/document.h"

namespace twintrack {

class BackgroundJob;

/// What the pages share: the document, the running jobs, and the ways to speak to the rest of the window.
class Workbench : public QObject {
    Q_OBJECT

public:
    Document& document() { return document_; }
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] QList<BackgroundJob*> runningJobs() const { return runningJobs_; }

    /// Shows plain text in a bar above the page, until it is dismissed. An empty message dismisses it.
    void showError(const QString& message) { Q_EMIT errorRaised(message); }
    /// Shows plain text in the status bar for a while.
    void showNote(const QString& message) { Q_EMIT noteRaised(message); }
    /// By Page::name().
    void showPage(const QString& name) { Q_EMIT pageWanted(name); }
    /// Has the Logs page ask the user for logs.
    void askForLogs() { Q_EMIT logsWanted(); }

    /// Has the Train page refit the last run, and then show Compare.
    void askForRefit() { Q_EMIT refitWanted(); }

    /// Runs `action`, and shows what it throws as an error. True if it threw nothing.
    bool attempt(const std::function<void()>& action);

Q_SIGNALS:
    void errorRaised(const QString& message);
    void noteRaised(const QString& message);
    void pageWanted(const QString& name);
    void logsWanted();
    void refitWanted();
    /// A job started, progressed or ended.
    void jobsChanged();

private:
    friend class BackgroundJob;

    Document document_;
    QList<BackgroundJob*> runningJobs_;
};

} // namespace twintrack
