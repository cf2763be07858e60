#pragma once

// QCustomPlot's header uses Qt's keywords, which this project turns off. Include it through here, and only in widgets/.
#include <QtGlobal>

#define QCUSTOMPLOT_USE_LIBRARY
#define signals Q_SIGNALS
#define foreach Q_FOREACH
#include <qcustomplot.h>
#undef signals
#undef foreach

#include <functional>

namespace twintrack {

/// Draws on one of a plot's layers by calling a function. The plot owns it.
class PlotPainter : public QCPLayerable {
public:
    PlotPainter(QCustomPlot* plot, const QString& layer, std::function<void(QCPPainter&)> paint)
        : QCPLayerable(plot, layer), paint_(std::move(paint)) {}

private:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override { paint_(*painter); }

    std::function<void(QCPPainter&)> paint_;
};

/// A plot with one buffer. What changes with the mouse is painted over that, straight onto the widget: each buffered
/// layer would cost a pass over every pixel.
class PlotCanvas : public QCustomPlot {
public:
    PlotCanvas();
    /// It is drawn under those added before, and into exported images. update() shows a change.
    void addOverlay(std::function<void(QCPPainter&)> paint);

private:
    void paintEvent(QPaintEvent* event) override;
    void paintOverlays(QCPPainter& painter) const;

    std::vector<std::function<void(QCPPainter&)>> overlays_;
};

/// The light frame, grid and small type that all plots share.
void styleAxis(QCPAxis& axis);
void styleAxes(QCPAxisRect& rect);

/// For a plot with one pair of axes: + and − zoom, the arrows pan, and Home calls `fit`.
void addNavigationKeys(QCustomPlot& plot, const std::function<void()>& fit);

} // namespace twintrack
