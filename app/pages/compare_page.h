#pragma once

#include "app/background_job.h"
#include "app/compare/comparison.h"
#include "app/results/results_page.h"

class QComboBox;
class QTabWidget;

namespace twintrack {

class DiagnosisView;
class HandlingView;
class ModelBox;
class OverlayView;
class ScoreTable;

class ComparePage : public ResultsPage {
    Q_OBJECT

public:
    explicit ComparePage(Workbench& workbench);

    [[nodiscard]] QVariantMap view() const override;
    void restoreView(const QVariantMap& view) override;

private:
    void refresh() override;
    QLayout* makeChoices();
    void followTheProject();
    void simulateLog();
    void setComparison(std::shared_ptr<const Comparison> comparison, const QString& notice);
    /// Does the work of the tab in view, which the others wait with.
    void fillTab();

    QComboBox* log_;
    ModelBox* first_;
    ModelBox* second_;
    QComboBox* horizon_;
    QLabel* notice_;
    QTabWidget* tabs_;
    OverlayView* overlay_;
    ScoreTable* allScores_;
    DiagnosisView* diagnosis_;
    HandlingView* handling_;

    std::shared_ptr<const Comparison> comparison_;
    std::shared_ptr<const Comparison> scored_; ///< what allScores_ is for
    std::size_t knownRuns_ = 0;
    std::optional<Sheet> knownEdits_;
    BackgroundJob simulating_;
    BackgroundJob scoring_;
};

} // namespace twintrack
