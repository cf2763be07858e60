#pragma once

#include "app/background_job.h"
#include "engine/project/log_entry.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace twintrack {

class DataTable;
class StepForm;

/// The current log's cleaning steps, and the next one as it is prepared.
class StepsPanel : public QWidget {
    Q_OBJECT

public:
    struct Comparison {
        Log before;
        Log after;
    };

    explicit StepsPanel(Workbench& workbench);

    void showSteps(const LogEntry& entry);
    /// The log before and after the step being prepared; or else the selected step; or else all the steps.
    [[nodiscard]] const std::optional<Comparison>& comparison() const { return comparison_; }

Q_SIGNALS:
    void comparisonChanged();
    /// The user is working on this channel.
    void channelChosen(twintrack::Role role);

private:
    [[nodiscard]] int selectedStep() const;
    void compare();
    void estimate();
    void replaceSteps(const QString& text, std::vector<CleaningStep> steps);

    Workbench& workbench_;
    LogEntry entry_;
    std::optional<Comparison> comparison_;
    DataTable* table_;
    StepForm* form_;
    QLabel* message_;
    QPushButton* apply_;
    QPushButton* remove_;
    BackgroundJob compareJob_;
    BackgroundJob editJob_;
};

} // namespace twintrack
