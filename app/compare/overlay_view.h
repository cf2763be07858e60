#pragma once

#include "app/compare/comparison.h"
#include "app/workbench.h"

#include <QSplitter>
#include <QVariantMap>

class QLabel;
class QMenu;
class QTabWidget;

namespace twintrack {

class DataTable;
class RouteMap;
class ScoreTable;
class TracePlot;
class ValueTable;

/// Real and simulated traces with their residuals, beside the route, the errors, the worst windows and the values.
class OverlayView : public QSplitter {
    Q_OBJECT

public:
    explicit OverlayView(Workbench& workbench);

    /// Null empties the view.
    void showComparison(std::shared_ptr<const Comparison> comparison);
    void refreshValues();
    /// Chooses the channels.
    [[nodiscard]] QMenu* channelMenu() const { return channels_; }

    [[nodiscard]] QVariantMap view() const;
    void restoreView(const QVariantMap& view);

private:
    void listChannels();
    [[nodiscard]] bool isShown(Role role) const;
    void drawTraces();
    void drawRoute();
    void listWorstWindows();

    std::shared_ptr<const Comparison> comparison_;
    QVariantMap chosenChannels_; ///< by role: the user's choices over the defaults
    std::optional<Stretch> savedRange_;
    QMenu* channels_;
    TracePlot* plot_;
    RouteMap* route_;
    QLabel* routeNote_;
    QTabWidget* side_;
    ScoreTable* scores_;
    QLabel* scoreNote_;
    DataTable* worst_;
    ValueTable* values_;
};

} // namespace twintrack
