#pragma once

#include "app/background_job.h"
#include "app/pages/page.h"
#include "engine/project/model_lab.h"

class QDoubleSpinBox;
class QTabWidget;

namespace twintrack {

class ModelErrorPlots;
class ModelPathPlot;
class ModelTable;
class TermEditor;

/// The model lab: white-, grey- and black-box models of the project's vehicle, side by side.
class ModelsPage : public Page {
    Q_OBJECT

public:
    explicit ModelsPage(Workbench& workbench);

    [[nodiscard]] QVariantMap view() const override;
    void restoreView(const QVariantMap& view) override;

protected:
    void refresh() override;

private:
    QLayout* makeControls();
    bool needsVehicleOrLogs();
    void openDemo();
    void train();
    void exportHeader();
    void changeSettings(const QString& text, const std::function<void(lab::Settings&)>& how);
    void showNotes(const lab::Results* results);
    [[nodiscard]] std::vector<lab::Kind> kindsToTrain() const;

    BackgroundJob job_;
    ModelTable* table_;
    ModelErrorPlots* errors_;
    ModelPathPlot* paths_;
    TermEditor* terms_;
    QTabWidget* tabs_;
    QDoubleSpinBox* horizon_;
    QPushButton* train_;
    QPushButton* export_;
    QLabel* status_;
    QLabel* notes_;
};

} // namespace twintrack
