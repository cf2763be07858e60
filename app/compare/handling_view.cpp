#include "app/compare/handling_view.h"

#include "app/results/wording.h"
#include "widgets/display_units.h"
#include "widgets/labels.h"
#include "widgets/trace_plot.h"
#include "widgets/xy_plot.h"

#include <QtWidgets>

#include <numbers>

namespace twintrack {
namespace {

constexpr double oneDegree = std::numbers::pi / 180;
constexpr std::array<Tolerance, 4> usualTolerances{
    {{0.3 * oneDegree, 0.03}, {0.3 * oneDegree, 0.04}, {0.2 * oneDegree, 0.2}, {0.1, 0.06}}};
constexpr std::size_t lateralTolerance = 3;

double offsetUnitOf(std::size_t tolerance) {
    return tolerance == lateralTolerance ? 1 : oneDegree;
}

QString angleName(CorneringAngle angle) {
    const std::array names{HandlingView::tr("Understeer"), HandlingView::tr("Sideslip"), HandlingView::tr("Roll")};
    return names.at(static_cast<std::size_t>(angle));
}

/// The real curve and the simulated one, from these members of each.
template <class Curve, class X>
std::vector<Series> seriesPair(const RealAndSimulated<Curve>& curves, const X& x, std::vector<double> Curve::* y,
                               SeriesShape shape) {
    return {{HandlingView::tr("real"), std::invoke(x, curves.real), curves.real.*y, colours::real, shape},
            {HandlingView::tr("simulated"), std::invoke(x, curves.simulated), curves.simulated.*y, colours::simulated,
             shape}};
}

Chart corneringChart(const SteadyCornering& cornering, const ToleranceBand& band) {
    const std::array axes{HandlingView::tr("steer − kinematic"), HandlingView::tr("sideslip − kinematic"),
                          HandlingView::tr("roll")};
    Chart chart{
        HandlingView::tr("%1: %2 of %3 in the band").arg(angleName(cornering.angle)).arg(band.inside).arg(band.tested),
        {HandlingView::tr("lateral acceleration"), "m/s^2"},
        {axes.at(static_cast<std::size_t>(cornering.angle)), "rad"},
        seriesPair(cornering.curves, &CorneringCurve::lateral, &CorneringCurve::angle, SeriesShape::Line)};
    chart.series[0].shape = SeriesShape::Points;
    const std::vector<double>& lateral = cornering.curves.simulated.lateral;
    Series area{{}, lateral, band.lower, colours::simulated, SeriesShape::Area};
    area.x.insert(area.x.end(), lateral.rbegin(), lateral.rend());
    area.y.insert(area.y.end(), band.upper.rbegin(), band.upper.rend());
    chart.series.insert(chart.series.begin(), area);
    chart.legend = Qt::AlignRight | (cornering.angle == CorneringAngle::Sideslip ? Qt::AlignTop : Qt::AlignBottom);
    return chart;
}

void addResponseCharts(std::vector<Chart>& charts, const FrequencyResponse& response) {
    const auto frequencies = [&](const ResponseCurve&) { return response.frequencies; };
    const DisplayUnit unit = DisplayUnits::instance().of(Role::Vx);
    const QString speed = numberText(response.speed * unit.factor, 2) + ' ' + unit.name;
    const XyAxis across{HandlingView::tr("frequency"), "Hz"};
    charts.push_back({HandlingView::tr("Yaw gain near %1").arg(speed),
                      across,
                      {HandlingView::tr("yaw rate / steer"), "1/s"},
                      seriesPair(response.curves, frequencies, &ResponseCurve::gain, SeriesShape::LineAndPoints)});
    charts.push_back({HandlingView::tr("Yaw phase near %1").arg(speed),
                      across,
                      {HandlingView::tr("phase"), "rad"},
                      seriesPair(response.curves, frequencies, &ResponseCurve::phase, SeriesShape::LineAndPoints)});
}

} // namespace

HandlingView::HandlingView(Workbench& workbench)
    : tolerances_(usualTolerances), figures_(new DataTable), toleranceTable_(new DataTable), lacking_(noteLabel()),
      grid_(new QGridLayout), job_(workbench) {
    figures_->setObjectName("handlingFigures");
    figures_->setWideColumn(0);
    toleranceTable_->setWideColumn(0);
    toleranceTable_->setFixedHeight(5 * (fontMetrics().height() + 8) + 10);
    auto* tables = new QWidget;
    tables->setFixedWidth(28 * fontMetrics().height());
    auto* column = new QVBoxLayout(tables);
    column->setContentsMargins({});
    column->addWidget(figures_, 1);
    column->addWidget(lacking_);
    column->addWidget(toleranceTable_);
    auto* row = new QHBoxLayout(this);
    row->addWidget(tables);
    row->addLayout(grid_, 1);
    connect(toleranceTable_, &QTableWidget::cellChanged, this, &HandlingView::takeTolerance, Qt::QueuedConnection);
    connect(&DisplayUnits::instance(), &DisplayUnits::changed, this, &HandlingView::draw);
}

void HandlingView::showComparison(std::shared_ptr<const Comparison> comparison) {
    if (comparison == comparison_)
        return;
    comparison_ = std::move(comparison);
    job_.cancel();
    handling_ = {};
    if (comparison_)
        job_.start(
            tr("Measuring the handling"),
            [shown = comparison_](const Job& job) {
                return measureHandling(*shown->first.sheet, shown->first.review, job);
            },
            [this](Handling handling) {
                handling_ = std::move(handling);
                draw();
            });
    draw();
}

ToleranceBand HandlingView::bandOf(const SteadyCornering& cornering) const {
    return toleranceBand(cornering, tolerances_[lateralTolerance],
                         tolerances_.at(static_cast<std::size_t>(cornering.angle)));
}

void HandlingView::draw() {
    drawFigures();
    drawTolerances();
    std::vector<Chart> charts;
    charts.reserve(handling_.cornering.size());
    for (const SteadyCornering& cornering : handling_.cornering)
        charts.push_back(corneringChart(cornering, bandOf(cornering)));
    if (handling_.frequencyResponse)
        addResponseCharts(charts, *handling_.frequencyResponse);
    const auto momentText = [this](double moment) {
        return QString::number(moment - shownTimeOrigin(comparison_->first.review.log.log.extent()), 'f', 0);
    };
    if (handling_.step)
        charts.push_back({tr("Steering step at %1 s").arg(momentText(handling_.stepTime)),
                          {tr("time"), "s"},
                          {tr("yaw rate"), "rad/s"},
                          seriesPair(*handling_.step, &StepResponse::time, &StepResponse::yawRate, SeriesShape::Line),
                          {},
                          Qt::AlignRight | Qt::AlignVCenter});
    if (handling_.braking)
        charts.push_back({tr("Braking at %1 s").arg(momentText(handling_.brakingTime)),
                          {tr("distance"), "m"},
                          {tr("speed"), "m/s"},
                          seriesPair(*handling_.braking, &Braking::distance, &Braking::speed, SeriesShape::Line)});

    qDeleteAll(findChildren<XyPlot*>());
    const int columns = charts.size() <= 2 ? 1 : charts.size() <= 4 ? 2 : 3;
    for (int i = 0; i < std::ssize(charts); ++i) {
        auto* plot = new XyPlot;
        plot->setChart(std::move(charts[i]));
        grid_->addWidget(plot, i / columns, i % columns);
    }
}

void HandlingView::drawFigures() {
    std::vector<DataTable::Row> rows;
    const auto add = [&](const QString& name, std::string_view siUnit, double real, double simulated) {
        const DisplayUnit unit = DisplayUnits::instance().of(siUnit);
        if (!std::isnan(real))
            rows.push_back({unit.after(name), TableCell(real * unit.factor, 3).inColour(colours::real),
                            TableCell(simulated * unit.factor, 3).inColour(colours::simulated)});
    };
    QStringList lacking;
    for (const SteadyCornering& cornering : handling_.cornering)
        add(tr("%1 gradient").arg(angleName(cornering.angle)), "rad/(m/s^2)", cornering.curves.real.gradient,
            cornering.curves.simulated.gradient);
    if (rows.empty())
        lacking << tr("steady cornering over 1–4 m/s²");
    if (!handling_.frequencyResponse)
        lacking << tr("a steering sweep at steady speed");
    if (const auto& step = handling_.step) {
        add(tr("Step: yaw gain"), "1/s", step->real.gain, step->simulated.gain);
        add(tr("Step: response time"), "s", step->real.responseTime, step->simulated.responseTime);
        add(tr("Step: overshoot"), "%", 100 * step->real.overshoot, 100 * step->simulated.overshoot);
    } else {
        lacking << tr("a steering step");
    }
    if (const auto& braking = handling_.braking) {
        const DisplayUnit unit = DisplayUnits::instance().of(Role::Vx);
        add(tr("Braking, %1 to %2 %3")
                .arg(numberText(braking->real.speed[0] * unit.factor, 2),
                     numberText(braking->real.endSpeed * unit.factor, 2), unit.name),
            "m", braking->real.travelled, braking->simulated.travelled);
        add(tr("Braking: deceleration"), "m/s^2", braking->real.deceleration, braking->simulated.deceleration);
    } else {
        lacking << tr("a stop with the pedals logged");
    }
    if (handling_.rollRms)
        add(tr("Roll RMS"), "rad", handling_.rollRms->real, handling_.rollRms->simulated);
    if (handling_.pitchRms)
        add(tr("Pitch RMS"), "rad", handling_.pitchRms->real, handling_.pitchRms->simulated);
    figures_->setRows({tr("ISO-style figure"), tr("Real"), tr("Simulated")}, rows);
    const bool measured = comparison_ && !job_.isRunning();
    lacking_->setText(measured && !lacking.isEmpty() ? tr("More figures need a log with %1.").arg(lacking.join("; "))
                                                     : QString());
}

void HandlingView::drawTolerances() {
    std::vector<DataTable::Row> rows;
    rows.reserve(tolerances_.size());
    for (std::size_t i = 0; i < tolerances_.size(); ++i)
        rows.push_back({i == lateralTolerance ? tr("Lateral acceleration [m/s²]")
                                              : tr("%1 [deg]").arg(angleName(static_cast<CorneringAngle>(i))),
                        TableCell(tolerances_[i].offset / offsetUnitOf(i), 2).asEditable(),
                        percentCell(tolerances_[i].gain, 1).asEditable()});
    toleranceTable_->setRows({tr("ISO 19364-style band"), tr("Offset"), tr("Gain [%]")}, rows);
}

void HandlingView::takeTolerance(int row, int column) {
    if (const std::optional<double> number = typedNumber(toleranceTable_->item(row, column)->text()); number >= 0.0) {
        if (column == 1)
            tolerances_.at(row).offset = *number * offsetUnitOf(row);
        else
            tolerances_.at(row).gain = *number / 100;
    }
    draw();
}

QVariantMap HandlingView::view() const {
    QVariantList tolerances;
    for (const Tolerance& tolerance : tolerances_)
        tolerances << tolerance.offset << tolerance.gain;
    return {{"tolerances", tolerances}};
}

void HandlingView::restoreView(const QVariantMap& view) {
    showComparison(nullptr);
    const QVariantList saved = view.value("tolerances").toList();
    for (int i = 0; i < std::ssize(tolerances_); ++i)
        tolerances_.at(i) = {saved.value(2 * qsizetype{i}, usualTolerances.at(i).offset).toDouble(),
                             saved.value(2 * qsizetype{i} + 1, usualTolerances.at(i).gain).toDouble()};
}

} // namespace twintrack
