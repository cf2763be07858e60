#pragma once

#include "engine/core/constants.h"
#include "engine/log/log.h"
#include "widgets/colours.h"
#include "widgets/plot_view.h"

class QCPPainter;

namespace twintrack {

class TracePlot;

/// A path on the ground, in metres. NaN leaves a gap.
struct RouteLine {
    Samples time;
    Samples x;
    Samples y;
    QColor colour = colours::real;
    bool dashed = false;
};

/// Paths seen from above, at equal scale. The wheel zooms and a drag pans.
class RouteMap : public PlotView {
    Q_OBJECT

public:
    explicit RouteMap(QWidget* parent = nullptr);

    /// The first sets the view, and takes the colouring and the mouse.
    void setRoutes(std::vector<RouteLine> routes);
    /// Colours the first route by this channel, with a scale.
    void setColouring(std::optional<Channel> channel);
    /// Shares the plot's cursor both ways, and fades the route outside the plot's time range.
    void follow(TracePlot* plot);
    void fit() override;

Q_SIGNALS:
    /// The time at which the route passed the mouse, or NaN.
    void cursorMoved(double time);

private:
    void setCursorTime(double time);
    void hover(QPointF point);
    void keepScaleEqual();
    [[nodiscard]] QPointF pixelOf(const RouteLine& route, std::size_t index) const;
    void paintRoutes(QCPPainter& painter) const;
    void paintScale(QCPPainter& painter) const;
    void paintCursor(QCPPainter& painter) const;

    std::vector<RouteLine> routes_;
    std::optional<Channel> colouring_;
    double lowest_ = 0;
    double highest_ = 1;
    Stretch stressed_{-infinity, infinity};
    double cursor_ = notANumber;
    QRectF wanted_{0, 0, 1, 1}; ///< the ground that must be in view
};

} // namespace twintrack
