#include "widgets/xy_plot.h"

#include "widgets/custom_plot.h"
#include "widgets/display_units.h"

namespace twintrack {
namespace {

/// Gives the factor from the values to the axis.
double setUpAxis(QCPAxis& axis, const XyAxis& wanted) {
    const DisplayUnit unit = DisplayUnits::instance().of(wanted.unit);
    axis.setLabel(unit.after(wanted.title));
    axis.setScaleType(wanted.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setTicker(QSharedPointer<QCPAxisTicker>(wanted.logarithmic ? new QCPAxisTickerLog : new QCPAxisTicker));
    axis.setNumberPrecision(6);
    return unit.factor;
}

} // namespace

XyPlot::XyPlot(QWidget* parent) : PlotView(parent) {
    plot().setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    addNavigationKeys(plot(), [this] { fit(); });
    plot().setAutoAddPlottableToLegend(false);
    QColor veil = palette().color(QPalette::Base);
    veil.setAlpha(215);
    plot().legend->setBrush(veil);
    plot().legend->setBorderPen(Qt::NoPen);
    plot().legend->setFont(plot().font());
    plot().legend->setTextColor(palette().color(QPalette::Text));
    plot().legend->setIconSize(18, 10);
    plot().legend->setRowSpacing(1);
    plot().axisRect()->insetLayout()->setMargins({4, 4, 4, 4});
    new PlotPainter(&plot(), "legend", [this](QCPPainter& painter) {
        QFont bold = plot().font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(plot().axisRect()->topLeft() - QPoint(0, 7), chart_.title);
    });
    connect(&plot(), &QCustomPlot::mouseWheel, this, [this] { zoomed_ = true; });
    connect(&plot(), &QCustomPlot::mouseMove, this,
            [this](QMouseEvent* event) { zoomed_ = zoomed_ || event->buttons().testFlag(Qt::LeftButton); });
    connect(&plot(), &QCustomPlot::afterLayout, this, [this] {
        // A logarithmic axis that spans less than two decades would have one label or none.
        for (QCPAxis* axis : {plot().xAxis, plot().yAxis}) {
            const bool wide =
                axis->scaleType() == QCPAxis::stLogarithmic && axis->range().upper > 30 * axis->range().lower;
            if (wide != !axis->ticker().dynamicCast<QCPAxisTickerLog>().isNull()) {
                axis->setTicker(QSharedPointer<QCPAxisTicker>(wide ? new QCPAxisTickerLog : new QCPAxisTicker));
                replotSoon();
            }
        }
    });
    connect(&DisplayUnits::instance(), &DisplayUnits::changed, this, [this] {
        zoomed_ = false;
        rebuild();
    });
}

void XyPlot::setChart(Chart chart) {
    zoomed_ = zoomed_ && chart.x.title == chart_.x.title && chart.y.title == chart_.y.title;
    chart_ = std::move(chart);
    rebuild();
}

void XyPlot::rebuild() {
    plot().clearPlottables();
    if (colourScale_ != nullptr) {
        plot().plotLayout()->remove(std::exchange(colourScale_, nullptr));
        plot().plotLayout()->simplify();
    }
    const double xFactor = setUpAxis(*plot().xAxis, chart_.x);
    const double yFactor = setUpAxis(*plot().yAxis, chart_.y);
    plot().axisRect()->setMinimumMargins(
        {15, chart_.title.isEmpty() ? 10 : plot().fontMetrics().height() + 12, 12, 15});
    if (chart_.heatMap)
        addHeatMap(*chart_.heatMap, xFactor, yFactor);
    for (const Series& series : chart_.series)
        addSeries(series, xFactor, yFactor);
    plot().legend->setVisible(plot().legend->itemCount() > 0);
    plot().axisRect()->insetLayout()->setInsetAlignment(0, chart_.legend);
    if (!zoomed_)
        fit();
    replotSoon();
}

void XyPlot::addSeries(const Series& series, double xFactor, double yFactor) {
    QVector<QCPCurveData> points;
    for (std::size_t i = 0; i < series.x.size(); ++i)
        points.append({static_cast<double>(i), series.x[i] * xFactor, series.y.at(i) * yFactor});
    auto* curve = new QCPCurve(plot().xAxis, plot().yAxis);
    curve->data()->set(points, true);
    curve->setName(series.name);
    const bool few = points.size() <= 500; // wide pens and round dots are slow
    curve->setPen(
        QPen(series.colour, few ? 1.5 : 0, series.shape == SeriesShape::DashedLine ? Qt::DashLine : Qt::SolidLine));
    if (series.shape == SeriesShape::Points)
        curve->setLineStyle(QCPCurve::lsNone);
    if (series.shape == SeriesShape::Points || series.shape == SeriesShape::LineAndPoints)
        curve->setScatterStyle({few ? QCPScatterStyle::ssCircle : QCPScatterStyle::ssSquare, QPen(Qt::NoPen),
                                series.colour, few ? 4.5 : 2});
    if (series.shape == SeriesShape::Area) {
        QColor shade = series.colour;
        shade.setAlpha(40);
        curve->setPen(QPen(shade, 0));
        curve->setBrush(shade);
    }
    if (!series.name.isEmpty())
        curve->addToLegend();
}

void XyPlot::addHeatMap(const HeatMap& map, double xFactor, double yFactor) {
    const int rows = static_cast<int>(map.cells.size()) / map.columns;
    const QPointF half(map.area.width() / map.columns / 2, map.area.height() / rows / 2);
    const QRectF centres(map.area.topLeft() + half, map.area.bottomRight() - half);
    colourScale_ = new QCPColorScale(&plot());
    styleAxis(*colourScale_->axis());
    plot().plotLayout()->addElement(0, 1, colourScale_);
    colourScale_->setBarWidth(8);
    colourScale_->setRangeDrag(false);
    colourScale_->setRangeZoom(false);
    colourScale_->setMinimumMargins({0, plot().axisRect()->minimumMargins().top(), 0, 40});
    const double factor = setUpAxis(*colourScale_->axis(), map.value);

    auto* cells = new QCPColorMap(plot().xAxis, plot().yAxis);
    cells->data()->setSize(map.columns, rows);
    cells->data()->setRange(QCPRange(centres.left(), centres.right()) * xFactor,
                            QCPRange(centres.top(), centres.bottom()) * yFactor);
    double lowest = std::numeric_limits<double>::max();
    double highest = -lowest;
    for (int i = 0; i < rows * map.columns; ++i) {
        const double value = map.cells[i] * factor;
        cells->data()->setCell(i % map.columns, i / map.columns, value);
        lowest = std::fmin(lowest, value);
        highest = std::fmax(highest, value);
    }
    QCPColorGradient gradient;
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
        gradient.setColorStopAt(share, colours::scale(share));
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    cells->setColorScale(colourScale_);
    cells->setGradient(gradient);
    cells->setInterpolate(false);
    cells->setDataScaleType(map.value.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    cells->setDataRange({lowest, highest});
}

void XyPlot::fit() {
    zoomed_ = false;
    plot().rescaleAxes();
    if (plot().plottableCount() > 0)
        for (QCPAxis* axis : {plot().xAxis, plot().yAxis})
            axis->scaleRange(1.08);
    replotSoon();
}

} // namespace twintrack
