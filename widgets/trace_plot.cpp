#include "widgets/trace_plot.h"

#include "widgets/custom_plot.h"
#include "widgets/display_units.h"
#include "widgets/envelope.h"
#include "widgets/labels.h"
#include "widgets/outline.h"

namespace twintrack {
namespace {

class TimeTicker : public QCPAxisTicker {
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return QString::number(std::round((tick - tickOrigin()) * 1e5) / 1e5 + 0.0, 'g', 11);
    }
};

/// As many round values as the lane has room for, and none so near its edge as to run into a neighbour's.
class ValueTicker : public QCPAxisTicker {
public:
    explicit ValueTicker(const QCPAxisRect& rect) : rect_(rect) {}

private:
    [[nodiscard]] double lineHeightIn(const QCPRange& range) const {
        return range.size() * rect_.parentPlot()->fontMetrics().height() / std::max(rect_.height(), 1);
    }
    double getTickStep(const QCPRange& range) override {
        const double least = std::max(1.05 * lineHeightIn(range), range.size() / 5);
        const double decade = std::pow(10, std::floor(std::log10(least)));
        return decade * (least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
    }
    QVector<double> createTickVector(double step, const QCPRange& range) override {
        QVector<double> ticks = QCPAxisTicker::createTickVector(step, range);
        const double room = 0.3 * lineHeightIn(range);
        ticks.removeIf([&](double tick) { return tick < range.lower + room || tick > range.upper - room; });
        return ticks;
    }

    const QCPAxisRect& rect_;
};

std::size_t samplesBefore(const Trace& trace, double time) {
    return std::lower_bound(trace.time.begin(), trace.time.end(), time) - trace.time.begin();
}

std::size_t samplesUpTo(const Trace& trace, double time) {
    return std::upper_bound(trace.time.begin(), trace.time.end(), time) - trace.time.begin();
}

bool appliesTo(const Band& band, const Lane& lane) {
    return !band.role || band.role == lane.role;
}

/// The parts of `range` that set a lane's scale. The bands are in the order of their starts.
std::vector<Stretch> scaledParts(Stretch range, const std::vector<Band>& bands, const Lane& lane) {
    std::vector<Stretch> parts;
    for (const Band& band : bands) {
        if (!band.offScale || !appliesTo(band, lane))
            continue;
        if (band.stretch.start > range.start)
            parts.push_back({range.start, std::min(std::nextafter(band.stretch.start, -infinity), range.end)});
        range.start = std::max(range.start, std::nextafter(band.stretch.end, infinity));
    }
    parts.push_back(range);
    return parts;
}

} // namespace

double shownTimeOrigin(Stretch extent) {
    return std::abs(extent.start) > 3600 ? std::floor(extent.start) : 0;
}

Lane laneOf(const Channel& channel) {
    return {toQString(channel.role ? nameOf(*channel.role) : channel.name),
            channel.unit,
            channel.role,
            {{TracePlot::tr("real"), channel.time, channel.values}}};
}

TracePlot::TracePlot(QWidget* parent) : PlotView(parent), margins_(new QCPMarginGroup(&plot())), cursor_(notANumber) {
    plot().plotLayout()->clear();
    plot().plotLayout()->setRowSpacing(0);
    new PlotPainter(&plot(), "main", [this](QCPPainter& painter) { paintTraces(painter); });
    new PlotPainter(&plot(), "main", [this](QCPPainter& painter) { paintBands(painter); });
    plot().addOverlay([this](QCPPainter& painter) { paintCursor(painter); });
    plot().installEventFilter(this);
    connect(&plot(), &QCustomPlot::afterLayout, this, [this] {
        for (QCPAxisRect* rect : rects_) { // ticks for the size that it has just been given
            rect->axis(QCPAxis::atBottom)->ticker()->setTickCount(std::max(rect->width() / 110, 2));
            rect->update(QCPLayoutElement::upPreparation);
        }
    });
    connect(&DisplayUnits::instance(), &DisplayUnits::changed, this, &TracePlot::scaleLanes);
}

TracePlot::~TracePlot() {
    plot().removeEventFilter(this);
}

void TracePlot::setLanes(std::vector<Lane> lanes) {
    const bool zoomed = range_ != extent_;
    lanes_ = std::move(lanes);
    const auto known = std::exchange(envelopes_, {});
    Extremes times;
    for (Lane& lane : lanes_) {
        std::erase_if(lane.traces, [](const Trace& trace) { return trace.time.empty(); });
        for (const Trace& trace : lane.traces) {
            const auto found = known.find(trace.values.data());
            envelopes_[trace.values.data()] =
                found != known.end() ? found->second : std::make_shared<const Envelope>(trace.values);
            times.include({trace.time.front(), trace.time.back()});
        }
    }
    if (!times.empty())
        extent_ = {times.low, times.high > times.low ? times.high : times.low + 1};
    layOutLanes();
    setTimeRange(zoomed && range_.start < extent_.end && range_.end > extent_.start ? range_ : extent_);
}

void TracePlot::layOutLanes() {
    QCPLayoutGrid& grid = *plot().plotLayout();
    if (rects_.size() != lanes_.size()) {
        grid.clear();
        rects_.clear();
        while (rects_.size() < lanes_.size()) {
            auto* rect = new QCPAxisRect(&plot());
            grid.addElement(static_cast<int>(rects_.size()), 0, rect);
            rects_.push_back(rect);
            styleAxes(*rect);
            for (QCPAxis* axis : rect->axes()) {
                axis->setLayer("axes");
                axis->grid()->setLayer("grid");
            }
            rect->setMarginGroup(QCP::msLeft | QCP::msRight, margins_);
            rect->setAutoMargins(QCP::msLeft | QCP::msRight);
            rect->setMinimumMargins({48, 0, 10, 0});
            rect->setMinimumSize(10, 10);
            rect->axis(QCPAxis::atLeft)->setTicker(QSharedPointer<ValueTicker>::create(*rect));
            rect->axis(QCPAxis::atBottom)->setTicker(QSharedPointer<TimeTicker>::create());

            rect->axis(QCPAxis::atBottom)->setTickLabels(rects_.size() == lanes_.size());
        }
        grid.setMargins({0, 0, 0, 2 * plot().fontMetrics().height() + 14});
    }
    const double origin = shownTimeOrigin(extent_);
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
        grid.setRowStretchFactor(static_cast<int>(i), lanes_[i].height);
        rects_[i]->axis(QCPAxis::atBottom)->ticker()->setTickOrigin(origin);
        QMargins margins = rects_[i]->margins();
        margins.setTop(lanes_[i].attached ? 2 : plot().fontMetrics().height() + 5);
        rects_[i]->setMargins(margins);
    }
    if (!rects_.empty())
        rects_.back()
            ->axis(QCPAxis::atBottom)
            ->setLabel(origin == 0 ? tr("time [s]") : tr("time after %1 [s]").arg(origin, 0, 'f', 0));
}

void TracePlot::setBands(std::vector<Band> bands) {
    bands_ = std::move(bands);
    std::stable_sort(bands_.begin(), bands_.end(),
                     [](const Band& a, const Band& b) { return a.stretch.start < b.stretch.start; });
    scaleLanes();
}

double TracePlot::factorOf(const Lane& lane) const {
    return DisplayUnits::instance().of(lane.unit, lane.role).factor;
}

void TracePlot::scaleLanes() {
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
        Extremes shown;
        for (const Stretch& part : scaledParts(range_, bands_, lanes_[i]))
            for (const Trace& trace : lanes_[i].traces)
                shown.include(envelopes_.at(trace.values.data())
                                  ->over(samplesBefore(trace, part.start), samplesUpTo(trace, part.end)));
        rects_[i]->axis(QCPAxis::atBottom)->setRange(range_.start, range_.end);
        if (shown.empty())
            continue;
        const double spread = shown.high - shown.low;
        const double room = spread > 1e-9 * std::abs(shown.high) ? 0.06 * spread : 0.5 + 0.05 * std::abs(shown.high);
        rects_[i]->axis(QCPAxis::atLeft)->setRange(QCPRange(shown.low - room, shown.high + room) * factorOf(lanes_[i]));
    }
    replotSoon();
}

void TracePlot::setTimeRange(Stretch range) {
    constexpr double shortest = 1e-3; // s
    const double length = std::max(range.length(), shortest);
    if (!(length < extent_.length())) {
        range = extent_;
    } else if (range.start < extent_.start || range.end > extent_.end || range.length() < shortest) {
        range.start = std::clamp(range.start, extent_.start, extent_.end - length);
        range.end = range.start + length;
    }
    const bool changed = std::exchange(range_, range) != range;
    scaleLanes();
    if (changed)
        Q_EMIT timeRangeChanged(range_);
}

void TracePlot::reveal(Stretch stretch) {
    const double room = std::max(stretch.length(), 2.0);
    setTimeRange({stretch.start - room, stretch.end + room});
}

void TracePlot::fit() {
    setTimeRange(extent_);
}

void TracePlot::zoom(double factor, double about) {
    setTimeRange({std::lerp(about, range_.start, factor), std::lerp(about, range_.end, factor)});
}

void TracePlot::pan(double seconds) {
    if (range_ != extent_)
        setTimeRange({range_.start + seconds, range_.end + seconds});
}

void TracePlot::setCursorTime(double time) {
    cursor_ = time;
    plot().update();
}

double TracePlot::timeAt(double x) const {
    return rects_.empty() ? notANumber : rects_.front()->axis(QCPAxis::atBottom)->pixelToCoord(x);
}

double TracePlot::xOf(double time) const {
    return rects_.empty() ? notANumber : rects_.front()->axis(QCPAxis::atBottom)->coordToPixel(time);
}

QRect TracePlot::laneRect(std::size_t lane) const {
    return rects_.at(lane)->rect();
}

std::optional<std::size_t> TracePlot::laneAt(QPoint point) const {
    for (std::size_t i = 0; i < rects_.size(); ++i)
        if (rects_[i]->outerRect().contains(point))
            return i;
    return std::nullopt;
}

QRectF TracePlot::areaOf(Stretch stretch, std::size_t lane) const {
    const QRectF rect = laneRect(lane);
    const double left = xOf(stretch.start);
    const double right = xOf(stretch.end);
    const double widening = std::max(0.0, 2 - (right - left)) / 2;
    return rect.intersected({QPointF(left - widening, rect.top()), QPointF(right + widening, rect.bottom())});
}

bool TracePlot::handleKey(int key) {
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Minus ? 2 : 0.5, std::midpoint(range_.start, range_.end));
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        pan((key == Qt::Key_Left ? -0.2 : 0.2) * range_.length());
    else if (key == Qt::Key_Home)
        fit();
    else
        return false;
    return true;
}

bool TracePlot::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (rects_.empty())
        return false;
    if (event->type() == QEvent::KeyPress)
        return handleKey(static_cast<QKeyEvent*>(event)->key());
    if (event->type() == QEvent::Leave) {
        setCursorTime(notANumber);
        Q_EMIT cursorMoved(notANumber);
    }
    if (!event->isSinglePointEvent())
        return false;
    const auto* pointer = static_cast<QSinglePointEvent*>(event);
    const double time = timeAt(pointer->position().x());
    if (event->type() == QEvent::Wheel) {
        zoom(std::pow(0.8, static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0), time);
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress && pointer->button() != Qt::RightButton) {
        grabbedTime_ = time;
    } else if (event->type() == QEvent::MouseButtonRelease) {
        grabbedTime_.reset();
    } else if (event->type() == QEvent::MouseMove && grabbedTime_) {
        pan(*grabbedTime_ - time);
    } else if (event->type() == QEvent::MouseMove) {
        setCursorTime(range_.contains(time) ? time : notANumber);
        Q_EMIT cursorMoved(cursor_);
    }
    return false;
}

void TracePlot::paintTraces(QCPPainter& painter) const {
    struct Drawn {
        std::size_t lane;
        const Trace* trace;
        Outline outline;
    };
    std::vector<Drawn> drawn;
    for (std::size_t i = 0; i < lanes_.size(); ++i)
        for (const Trace& trace : lanes_[i].traces) {
            const QCPRange scale = rects_[i]->axis(QCPAxis::atLeft)->range() / factorOf(lanes_[i]);
            const QRectF area = QRectF(laneRect(i)).translated(0, -1); // as QCPAxis counts
            drawn.push_back({i, &trace,
                             outlineOf(trace.time, *envelopes_.at(trace.values.data()),
                                       {range_, {scale.lower, scale.upper}, area, plot().devicePixelRatioF()})});
        }
    for (const auto& [lane, trace, outline] : drawn) {
        painter.setClipRect(laneRect(lane));
        // Smoothing a band of noise takes long, and shows nothing.
        painter.setRenderHint(QPainter::Antialiasing, !outline.isBand);
        painter.setPen(QPen(trace->colour, 0, trace->dashed ? Qt::DashLine : Qt::SolidLine)); // wider is 200× slower
        for (const QPolygonF& line : outline.lines)
            if (line.size() == 1)
                painter.drawEllipse(line.first(), 0.8, 0.8);
            else
                painter.drawPolyline(line);
    }
}

void TracePlot::paintBands(QCPPainter& painter) const {
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
        for (const Band& band : bands_) {
            QRectF area = areaOf(band.stretch, i);
            if (band.strip)
                area.setHeight(4);
            if (appliesTo(band, lanes_[i]) && !area.isEmpty())
                painter.fillRect(area, band.colour);
        }
    }
}

void TracePlot::paintCursor(QCPPainter& painter) const {
    const bool hasCursor = range_.contains(cursor_);
    QFont bold = plot().font();
    bold.setBold(true);
    QColor veil = palette().color(QPalette::Base);
    veil.setAlpha(205);
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
        const Lane& lane = lanes_[i];
        const QRect rect = laneRect(i);
        const DisplayUnit unit = DisplayUnits::instance().of(lane.unit, lane.role);
        const int baseline = rect.top() + (lane.attached ? plot().fontMetrics().ascent() : -5);
        int x = rect.left() + (lane.attached ? 3 : 0);
        const auto write = [&](const QString& text, const QColor& colour, int leastWidth = 0) {
            if (lane.attached && !text.trimmed().isEmpty()) // it is written over the trace
                painter.fillRect(painter.fontMetrics().boundingRect(text).translated(x, baseline).adjusted(-2, 1, 3, 0),
                                 veil);
            painter.setPen(colour);
            painter.drawText(x, baseline, text);
            x += std::max(painter.fontMetrics().horizontalAdvance(text), leastWidth) + 14;
        };
        painter.setFont(lane.attached ? plot().font() : bold);
        const QCPRange scale = rects_[i]->axis(QCPAxis::atLeft)->range(); // a low lane has room for few ticks
        write(lane.attached ? tr("%1, %2 to %3").arg(lane.title, numberText(scale.lower, 2), numberText(scale.upper, 2))
                            : unit.after(lane.title),
              palette().color(lane.attached ? QPalette::PlaceholderText : QPalette::Text));
        painter.setFont(plot().font());
        for (const Trace& trace : lane.traces) {
            if (lane.traces.size() > 1) {
                painter.setPen(QPen(trace.colour, 1.5, trace.dashed ? Qt::DotLine : Qt::SolidLine));
                painter.drawLine(QLineF(x, baseline - 4, x + 14, baseline - 4));
                x += 18;
            }
            const std::size_t count = samplesUpTo(trace, cursor_);
            const bool hasValue = hasCursor && count > 0 && cursor_ <= trace.time.back();
            const QString value = hasValue ? numberText(trace.values[count - 1] * unit.factor) : QString();
            write(trace.name + ' ' + value, trace.colour.darker(115),
                  hasCursor ? painter.fontMetrics().horizontalAdvance(trace.name + " -0.00000") : 0);
        }
        if (!hasCursor)
            continue;
        painter.setPen(QPen(palette().color(QPalette::PlaceholderText), 0));
        painter.drawLine(QLineF(xOf(cursor_), rect.top(), xOf(cursor_), rect.bottom()));
        if (i + 1 == lanes_.size())
            painter.drawText(plot().rect().adjusted(0, 0, -10, -4), Qt::AlignRight | Qt::AlignBottom,
                             tr("%1 s").arg(cursor_ - shownTimeOrigin(extent_), 0, 'f', 3));
    }
}

} // namespace twintrack
