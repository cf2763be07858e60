#pragma once

#include "app/background_job.h"
#include "app/pages/page.h"
#include "engine/workflow/external.h"

class QCheckBox;
class QPlainTextEdit;
class QTabWidget;

namespace twintrack {

class FmuSignalTable;
class SetupForm;
class SimulatorParameterTable;
class TracePlot;

/// Sets up the user's own simulator, and tries it on a log.
class SimulatorPage : public Page {
    Q_OBJECT

public:
    explicit SimulatorPage(Workbench& workbench);

    void restoreView(const QVariantMap& view) override;

private:
    void refresh() override;
    QWidget* makeSetupPane();
    QWidget* makeTestPane();
    void choose();
    void save();
    void readVariables();
    void test();
    void showTest(const TestRun& result, const CleanedLog& log);
    void showMessage(const QString& message);

    std::filesystem::path describedFmu_;
    std::vector<FmuVariable> variables_;
    SetupForm* form_;
    SimulatorParameterTable* parameters_;
    FmuSignalTable* signals_;
    QTabWidget* tabs_;
    QCheckBox* used_;
    QPushButton* forget_;
    QPushButton* test_;
    QLabel* tested_;
    TracePlot* plot_;
    QPlainTextEdit* message_;
    BackgroundJob opening_;
    BackgroundJob testing_;
};

} // namespace twintrack
