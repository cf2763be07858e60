#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace twintrack {

class Workbench;

/// The status bar's view of the oldest running job, with its Cancel button. Brief jobs never show.
class JobStatus : public QWidget {
    Q_OBJECT

public:
    explicit JobStatus(Workbench& workbench);

private:
    void showJob();

    Workbench& workbench_;
    QLabel* text_;
    QProgressBar* bar_;
    QTimer delay_;
};

} // namespace twintrack
