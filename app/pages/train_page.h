#pragma once

#include "app/background_job.h"
#include "app/pages/page.h"
#include "engine/workflow/calibrate.h"

class QProgressBar;
class QTabWidget;

namespace twintrack {

class MethodForm;
class PriorTable;
class RunTable;
class TermTable;
class TrainingMonitor;
class VehicleForm;

class TrainPage : public Page {
    Q_OBJECT

public:
    explicit TrainPage(Workbench& workbench);

    [[nodiscard]] QVariantMap view() const override;
    void restoreView(const QVariantMap& view) override;

private:
    void refresh() override;
    QLayout* makeControls();
    QWidget* makePhases();
    void showPhases();
    void showProgress(const Progress& progress);
    void start(Phase last);
    void startRefit();
    void beginTraining();
    void keep(const Calibration& calibration);

    VehicleForm* vehicle_;
    MethodForm* method_;
    QPushButton* train_;
    QPushButton* cancel_;
    QPushButton* next_;
    QProgressBar* bar_;
    QLabel* status_;
    std::array<QLabel*, 3> phaseStates_{};
    QWidget* phases_;
    QTabWidget* tabs_;
    TrainingMonitor* monitor_;
    PriorTable* priors_;
    TermTable* terms_;
    RunTable* runs_;
    int trainings_ = 0; ///< tells the present training's reports from those of one before, or of another project
    BackgroundJob job_;
};

} // namespace twintrack
