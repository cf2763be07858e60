#pragma once

#include "app/logs/log_inspector.h"
#include "app/pages/page.h"

class QComboBox;
class QRadioButton;
class QTabWidget;
class QTimer;

namespace twintrack {

class ChannelList;
class DataTable;
class FindingsPanel;
class MaskLayer;
class RouteMap;
class StepsPanel;
class StretchesPanel;
class TracePlot;

/// One log's channels, with its masks, findings, validation stretches and cleaning steps.
class CleanPage : public Page {
    Q_OBJECT

public:
    explicit CleanPage(Workbench& workbench);

    [[nodiscard]] QVariantMap view() const override;
    void restoreView(const QVariantMap& view) override;

private:
    void refresh() override;
    QLayout* makeTopRow();
    QWidget* makeSidePanels();
    void connectMasks();
    void connectPanels();
    void showLog(const Log& log);
    void showLanes();
    void showColouring();
    void showStatistics();
    void addStretch(Mask mask);
    void selectMask(int index);

    CleanedLog shown_;
    std::optional<Stretch> restoredRange_;
    int maskToSelect_ = -1;
    QComboBox* logBox_;
    QRadioButton* dragMasks_;
    ChannelList* channels_;
    TracePlot* plot_;
    MaskLayer* masks_;
    QTabWidget* tasks_;
    FindingsPanel* findings_;
    StretchesPanel* stretches_;
    StepsPanel* steps_;
    QTabWidget* overviews_;
    RouteMap* route_;
    QComboBox* colouring_;
    QLabel* statisticsRange_;
    DataTable* statistics_;
    QTimer* statisticsTimer_;
    LogInspector inspector_;
};

} // namespace twintrack
