#pragma once

#include "engine/core/job.h"
#include "engine/project/project.h"

#include <QTimer>
#include <QWidget>

class QComboBox;

namespace twintrack {

class DataTable;
class XyPlot;

/// The loss curves and the estimates as they come, and the error after each stage of the last run.
class TrainingMonitor : public QWidget {
    Q_OBJECT

public:
    TrainingMonitor();

    /// Starts the curves afresh.
    void clear();
    void add(const Progress& progress);
    /// Shows what the project has kept. The estimates stay, since only the live run has them.
    void showKept(const Project& project);

private:
    /// One parameter's values in the latest stage that has moved it.
    struct EstimateHistory {
        std::string name;
        std::string stage;
        std::vector<double> values;
    };

    void draw();
    void drawEstimates();

    std::vector<LossCurve> curves_;
    std::vector<EstimateHistory> estimates_;
    QComboBox* stage_;
    QComboBox* parameter_;
    XyPlot* loss_;
    XyPlot* convergence_;
    QWidget* convergencePane_;
    DataTable* stages_;
    QTimer drawSoon_;
};

} // namespace twintrack
