#include "widgets/route_map.h"

#include "engine/core/statistics.h"
#include "widgets/custom_plot.h"
#include "widgets/display_units.h"
#include "widgets/envelope.h"
#include "widgets/labels.h"
#include "widgets/trace_plot.h"

#include <ranges>

namespace twintrack {
namespace {

/// Every how many samples a route is drawn, so that a long log stays quick.
std::size_t strideOf(const RouteLine& route) {
    return 1 + route.time.size() / 40'000;
}

} // namespace

RouteMap::RouteMap(QWidget* parent) : PlotView(parent) {
    plot().xAxis->setLabel(tr("x [m]"));
    plot().yAxis->setLabel(tr("y [m]"));
    plot().xAxis->ticker()->setTickCount(3);
    plot().yAxis->ticker()->setTickCount(3);
    plot().setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    addNavigationKeys(plot(), [this] { fit(); });
    new PlotPainter(&plot(), "main", [this](QCPPainter& painter) { paintRoutes(painter); });
    new PlotPainter(&plot(), "legend", [this](QCPPainter& painter) { paintScale(painter); });
    plot().addOverlay([this](QCPPainter& painter) { paintCursor(painter); });
    connect(&plot(), &QCustomPlot::afterLayout, this, &RouteMap::keepScaleEqual);
    connect(&plot(), &QCustomPlot::mouseMove, this, [this](QMouseEvent* event) { hover(event->position()); });
    for (QCPAxis* axis : {plot().xAxis, plot().yAxis})
        connect(axis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this] {
            const QCPRange x = plot().xAxis->range();
            const QCPRange y = plot().yAxis->range();
            wanted_ = {x.lower, y.lower, x.size(), y.size()};
        });
    connect(&DisplayUnits::instance(), &DisplayUnits::changed, this, &RouteMap::replotSoon);
}

void RouteMap::setRoutes(std::vector<RouteLine> routes) {
    const bool sameGround = !routes.empty() && !routes_.empty() && routes[0].x.data() == routes_[0].x.data();
    routes_ = std::move(routes);
    if (!sameGround)
        fit();
    replotSoon();
}

void RouteMap::setColouring(std::optional<Channel> channel) {
    colouring_ = std::move(channel);
    if (colouring_) { // a spike must not take the whole scale
        const auto some = colouring_->values | std::views::stride(1 + colouring_->values.size() / 20'000) |
                          std::ranges::to<std::vector>();
        lowest_ = quantile(some, 0.005);
        highest_ = quantile(some, 0.995);
    }
    replotSoon();
}

void RouteMap::follow(TracePlot* plot) {
    connect(plot, &TracePlot::cursorMoved, this, &RouteMap::setCursorTime);
    connect(this, &RouteMap::cursorMoved, plot, &TracePlot::setCursorTime);
    connect(plot, &TracePlot::timeRangeChanged, this, [this](Stretch range) {
        stressed_ = range;
        replotSoon();
    });
}

void RouteMap::fit() {
    if (routes_.empty())
        return;
    const Extremes x = Envelope(routes_[0].x).over(0, routes_[0].x.size());
    const Extremes y = Envelope(routes_[0].y).over(0, routes_[0].y.size());
    if (x.empty() || y.empty())
        return;
    const double room = 0.07 * std::max({x.high - x.low, y.high - y.low, 0.1});
    wanted_ = {QPointF(x.low - room, y.low - room),
               QPointF(x.high + room, y.high + 3 * room)}; // under the colour scale
    replotSoon();
}

void RouteMap::keepScaleEqual() {
    const QSizeF pixels = plot().axisRect()->size().expandedTo({1, 1});
    const double metresPerPixel = std::max(wanted_.width() / pixels.width(), wanted_.height() / pixels.height());
    const QSignalBlocker quietX(plot().xAxis);
    const QSignalBlocker quietY(plot().yAxis);
    plot().xAxis->setRange(wanted_.center().x(), metresPerPixel * pixels.width(), Qt::AlignCenter);
    plot().yAxis->setRange(wanted_.center().y(), metresPerPixel * pixels.height(), Qt::AlignCenter);
    plot().axisRect()->update(QCPLayoutElement::upPreparation); // the ticks of the new ranges
}

void RouteMap::setCursorTime(double time) {
    cursor_ = time;
    plot().update();
}

QPointF RouteMap::pixelOf(const RouteLine& route, std::size_t index) const {
    return {plot().xAxis->coordToPixel(route.x[index]), plot().yAxis->coordToPixel(route.y[index])};
}

void RouteMap::hover(QPointF point) {
    if (routes_.empty())
        return;
    const RouteLine& route = routes_.front();
    double nearest = 20; // pixels
    double time = notANumber;
    for (std::size_t i = 0; i < route.time.size(); i += strideOf(route)) {
        const double distance = (pixelOf(route, i) - point).manhattanLength();
        if (distance < nearest && stressed_.contains(route.time[i])) {
            nearest = distance;
            time = route.time[i];
        }
    }
    setCursorTime(time);
    Q_EMIT cursorMoved(time);
}

void RouteMap::paintRoutes(QCPPainter& painter) const {
    painter.setClipRect(plot().axisRect()->rect());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool stressed : {false, true}) {
        for (const RouteLine& route : routes_) {
            const bool coloured = stressed && colouring_ && &route == &routes_.front();
            if (!stressed && &route != &routes_.front())
                continue;
            painter.setPen(QPen(stressed ? route.colour : palette().color(QPalette::Mid), 0,
                                route.dashed ? Qt::DashLine : Qt::SolidLine));
            QPolygonF line;
            for (std::size_t i = 0; i < route.time.size(); i += strideOf(route)) {
                const QPointF point = pixelOf(route, i);
                if (!std::isfinite(point.x() + point.y()) || stressed_.contains(route.time[i]) != stressed) {
                    painter.drawPolyline(std::exchange(line, {}));
                } else if (line.isEmpty() || (point - line.last()).manhattanLength() >= 2) {
                    if (coloured && !line.isEmpty()) {
                        const double share = (colouring_->at(route.time[i]) - lowest_) / (highest_ - lowest_);
                        painter.setPen(QPen(std::isnan(share) ? colours::muted : colours::scale(share), 2.5));
                        painter.drawLine(QLineF(line.takeLast(), point));
                    }
                    line.append(point);
                }
            }
            painter.drawPolyline(line);
        }
    }
}

void RouteMap::paintScale(QCPPainter& painter) const {
    if (!colouring_ || routes_.empty())
        return;
    const Lane lane = laneOf(*colouring_);
    const DisplayUnit unit = DisplayUnits::instance().of(lane.unit, lane.role);
    const QRect frame = plot().axisRect()->rect();
    const QRect bar(frame.left() + 8, frame.top() + 6, std::min(200, frame.width() - 16), 5);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
        gradient.setColorAt(share, colours::scale(share));
    painter.fillRect(bar, gradient);
    painter.setFont(plot().font());
    painter.setPen(palette().color(QPalette::Text));
    const QRect words = bar.adjusted(0, 7, 0, 30);
    painter.drawText(words, Qt::AlignLeft, numberText(lowest_ * unit.factor, 2));
    painter.drawText(words, Qt::AlignHCenter, unit.after(lane.title));
    painter.drawText(words, Qt::AlignRight, numberText(highest_ * unit.factor, 2));
}

void RouteMap::paintCursor(QCPPainter& painter) const {
    painter.setClipRect(plot().axisRect()->rect());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::Base), 1.5));
    for (const RouteLine& route : routes_) {
        if (route.time.empty() || !Stretch{route.time.front(), route.time.back()}.contains(cursor_))
            continue;
        const QPointF point =
            pixelOf(route, std::lower_bound(route.time.begin(), route.time.end(), cursor_) - route.time.begin());
        painter.setBrush(route.colour);
        if (std::isfinite(point.x() + point.y()))
            painter.drawEllipse(point, 5, 5);
    }
}

} // namespace twintrack
