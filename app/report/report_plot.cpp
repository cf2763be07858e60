#include "app/report/report_plot.h"

#include "widgets/colours.h"
#include "widgets/envelope.h"
#include "widgets/labels.h"

#include <QPainterPath>

#include <cmath>

namespace twintrack {
namespace {

/// Multiples of 1, 2 or 5 times a power of ten: about `count` of them.
std::vector<double> roundTicks(double low, double high, int count) {
    const double rough = (high - low) / count;
    const double decade = std::pow(10.0, std::floor(std::log10(rough)));
    const double step = decade * (rough > 5 * decade ? 10 : rough > 2 * decade ? 5 : 2);
    std::vector<double> ticks;
    for (int index = 0; index <= count; ++index)
        if (const double tick = (std::ceil(low / step) + index) * step; tick <= high)
            ticks.push_back(tick + 0.0);
    return ticks;
}

/// In seconds from the start of `span`, and broken where values are missing.
QPainterPath tracePath(const Channel& channel, Stretch span) {
    constexpr std::size_t slices = 1500;
    const Envelope envelope(channel.values);
    const std::size_t step = channel.values.size() / slices + 1;
    QPainterPath path;
    bool drawing = false;
    for (std::size_t begin = 0; begin < channel.values.size(); begin += step) {
        const Extremes extremes = envelope.over(begin, std::min(begin + step, channel.values.size()));
        const double time = channel.time[begin] - span.start;
        const bool lowFirst =
            std::abs(path.currentPosition().y() - extremes.low) < std::abs(path.currentPosition().y() - extremes.high);
        if (!extremes.empty()) {
            const QPointF first(time, lowFirst ? extremes.low : extremes.high);
            drawing ? path.lineTo(first) : path.moveTo(first);
            path.lineTo(time, lowFirst ? extremes.high : extremes.low);
        }
        drawing = !extremes.empty();
    }
    return path;
}

void drawAxes(ReportPages& pages, const QRectF& frame, const QRectF& data, const QTransform& toPage) {
    constexpr double point = ReportPages::point;
    const QColor grid(0xe2, 0xe5, 0xea);
    QPainter& painter = pages.painter();
    pages.setFont(6.4, false, colours::onLight.residual);
    for (const double tick : roundTicks(data.top(), data.bottom(), 6)) {
        const double y = toPage.map(QPointF(0, tick)).y();
        painter.fillRect(QRectF(frame.left(), y, frame.width(), 0.4 * point), grid);
        painter.drawText(QRectF(0, y - 5 * point, frame.left() - 3 * point, 10 * point),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(tick));
    }
    for (const double tick : roundTicks(0, data.width(), 12)) {
        const double x = toPage.map(QPointF(tick, 0)).x();
        painter.fillRect(QRectF(x, frame.top(), 0.4 * point, frame.height()), grid);
        painter.drawText(QRectF(x - 30 * point, frame.bottom(), 60 * point, 10 * point), Qt::AlignCenter,
                         ReportPages::tr("%1 s").arg(tick));
    }
    painter.setPen(QPen(colours::onLight.muted, 0.4 * point));
    painter.drawRect(frame);
}

} // namespace

void drawOverlay(ReportPages& pages, const Channel& real, const Channel& simulated, std::span<const Mask> masks,
                 Stretch span) {
    constexpr double point = ReportPages::point;
    const QRectF room = pages.figure(overlayHeight);
    const QRectF frame = room.adjusted(34 * point, 11 * point, -10 * point, -13 * point);
    const std::array paths{tracePath(real, span), tracePath(simulated, span)};
    const QRectF extent = paths[0].boundingRect() | paths[1].boundingRect();
    const double margin = std::max(0.06 * extent.height(), 1e-6 * (1 + std::abs(extent.top())));
    const QRectF data(0, extent.top() - margin, std::max(span.length(), 1e-3), extent.height() + 2 * margin);
    const QTransform toPage = QTransform::fromTranslate(0, -data.top()) *
                              QTransform::fromScale(frame.width() / data.width(), -frame.height() / data.height()) *
                              QTransform::fromTranslate(frame.left(), frame.bottom());

    QPainter& painter = pages.painter();
    pages.setFont(7.4, true);
    painter.drawText(QRectF(frame.left(), room.top(), frame.width(), 11 * point), Qt::AlignLeft,
                     toQString(fmt::format("{} [{}]", nameOf(*real.role), real.unit)));
    drawAxes(pages, frame, data, toPage);
    for (const Mask& mask : masks)
        if (mask.covers(*real.role)) {
            QRectF band = toPage.mapRect(
                QRectF(mask.stretch.start - span.start, data.top(), mask.stretch.length(), data.height()));
            band.setWidth(std::max(band.width(), 0.4 * point));
            painter.fillRect(band & frame, colours::onLight.masked);
        }
    painter.strokePath(toPage.map(paths[0]),
                       QPen(colours::onLight.real, 0.6 * point, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(toPage.map(paths[1]),
                       QPen(colours::onLight.simulated, 0.5 * point, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace twintrack
