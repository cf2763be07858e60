#include "widgets/mask_layer.h"

#include "widgets/custom_plot.h"
#include "widgets/trace_plot.h"

namespace twintrack {
namespace {

constexpr double grabDistance = 4; // pixels

} // namespace

MaskLayer::MaskLayer(TracePlot* plot) : QObject(plot), plot_(plot) {
    PlotCanvas& canvas = plot->plot();
    canvas.addOverlay([this](QCPPainter& painter) { paint(painter); });
    canvas.installEventFilter(this);
}

void MaskLayer::setMasks(std::vector<Mask> masks) {
    if (masks == masks_)
        return;
    if (masks.size() != masks_.size())
        selected_ = -1;
    masks_ = std::move(masks);
    drag_.reset();
    repaint();
}

void MaskLayer::setSelected(int index) {
    selected_ = index < std::ssize(masks_) ? index : -1;
    repaint();
}

bool MaskLayer::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return false;
    case QEvent::MouseButtonRelease:
        release();
        return false;
    case QEvent::KeyPress:
        return handleKey(static_cast<QKeyEvent*>(event)->key());
    default:
        return false;
    }
}

bool MaskLayer::press(const QMouseEvent& event) {
    const auto lane = plot_->laneAt(event.pos());
    if (event.button() != Qt::LeftButton || event.modifiers().testFlag(Qt::ShiftModifier) || !lane)
        return false;
    drag_ = edgeAt(event.pos());
    if (!drag_) {
        const Stretch shown = plot_->timeRange();
        drag_ = Drag{.anchor = std::clamp(plot_->timeAt(event.position().x()), shown.start, shown.end)};
        if (event.modifiers().testFlag(Qt::ControlModifier))
            drag_->mask.channel = plot_->lanes()[*lane].role;
    }
    drag_->pressedAt = event.pos();
    return true;
}

void MaskLayer::move(const QMouseEvent& event) {
    if (!drag_) {
        plot_->canvas()->setCursor(edgeAt(event.pos()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
        return;
    }
    drag_->moved = drag_->moved || std::abs(event.pos().x() - drag_->pressedAt.x()) >= grabDistance;
    const double time = std::clamp(plot_->timeAt(event.position().x()), plot_->extent().start, plot_->extent().end);
    drag_->mask.stretch = {std::min(time, drag_->anchor), std::max(time, drag_->anchor)};
    repaint();
}

void MaskLayer::release() {
    if (!drag_)
        return;
    const Drag drag = *std::exchange(drag_, std::nullopt);
    if (!drag.moved) {
        selected_ = maskAt(drag.pressedAt);
        Q_EMIT selectionChanged(selected_);
    } else if (drag.mask.stretch.length() > 0) {
        if (drag.index < 0)
            Q_EMIT created(drag.mask);
        else
            Q_EMIT resized(drag.index, drag.mask.stretch);
    }
    repaint();
}

bool MaskLayer::handleKey(int key) {
    if (key == Qt::Key_Escape && drag_) {
        drag_.reset();
        repaint();
        return true;
    }
    if ((key != Qt::Key_Delete && key != Qt::Key_Backspace) || selected_ < 0)
        return false;
    Q_EMIT deleted(std::exchange(selected_, -1));
    return true;
}

bool MaskLayer::showsAt(const Mask& mask, QPoint point) const {
    const auto lane = plot_->laneAt(point);
    return lane && (!mask.channel || mask.channel == plot_->lanes()[*lane].role);
}

std::optional<MaskLayer::Drag> MaskLayer::edgeAt(QPoint point) const {
    std::optional<Drag> nearest;
    double distance = grabDistance;
    for (int i = 0; i < std::ssize(masks_); ++i) {
        const Stretch stretch = masks_[i].stretch;
        for (const auto& [edge, other] : {std::pair(stretch.start, stretch.end), {stretch.end, stretch.start}}) {
            const double away = std::abs(plot_->xOf(edge) - point.x());
            if (away <= distance && showsAt(masks_[i], point)) {
                distance = away;
                nearest = Drag{i, other, masks_[i]};
            }
        }
    }
    return nearest;
}

int MaskLayer::maskAt(QPoint point) const {
    if (const auto edge = edgeAt(point))
        return edge->index;
    for (int i = static_cast<int>(masks_.size()) - 1; i >= 0; --i)
        if (showsAt(masks_[i], point) && masks_[i].stretch.contains(plot_->timeAt(point.x())))
            return i;
    return -1;
}

void MaskLayer::paint(QCPPainter& painter) const {
    const auto paintMask = [&](const Mask& mask, bool marked) {
        for (std::size_t lane = 0; lane < plot_->lanes().size(); ++lane) {
            const QRectF area = plot_->areaOf(mask.stretch, lane);
            if (area.isEmpty() || (mask.channel && mask.channel != plot_->lanes()[lane].role))
                continue;
            painter.fillRect(area, colours::masked);
            if (marked) {
                painter.setPen(QPen(QColor(0xff, 0xb3, 0x00), 2));
                painter.drawRect(area);
            }
        }
    };
    const bool dragging = drag_ && drag_->moved;
    for (int i = 0; i < std::ssize(masks_); ++i)
        if (!dragging || drag_->index != i)
            paintMask(masks_[i], i == selected_);
    if (dragging)
        paintMask(drag_->mask, true);
}

void MaskLayer::repaint() {
    plot_->plot().update();
}

} // namespace twintrack
