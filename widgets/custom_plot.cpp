#include "widgets/custom_plot.h"

#include <ranges>

namespace twintrack {

PlotCanvas::PlotCanvas() {
    layer("overlay")->setMode(QCPLayer::lmLogical);
    new PlotPainter(this, "overlay", [this](QCPPainter& painter) {
        if (painter.modes().testFlag(QCPPainter::pmNoCaching)) // an export
            paintOverlays(painter);
    });
}

void PlotCanvas::addOverlay(std::function<void(QCPPainter&)> paint) {
    overlays_.push_back(std::move(paint));
}

void PlotCanvas::paintEvent(QPaintEvent* event) {
    QCustomPlot::paintEvent(event);
    QCPPainter painter(this);
    paintOverlays(painter);
}

void PlotCanvas::paintOverlays(QCPPainter& painter) const {
    for (const auto& paint : overlays_ | std::views::reverse) {
        painter.save();
        paint(painter);
        painter.restore();
    }
}

} // namespace twintrack
