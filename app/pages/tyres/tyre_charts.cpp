#include "app/pages/tyres/tyre_charts.h"

#include "widgets/labels.h"

#include <map>

namespace twintrack {
namespace {

/// More dots than this in a chart only hide each other, and slow the replot.
constexpr std::size_t mostTyreDots = 12'000;

void addDot(Series& series, double x, double y) {
    series.x.push_back(x);
    series.y.push_back(y);
}

void addIfFinite(Chart& chart, Series series) {
    if (std::ranges::any_of(series.y, [](double y) { return std::isfinite(y); }))
        chart.series.push_back(std::move(series));
}

} // namespace

QColor TyreCharts::colourOf(std::size_t place) {
    const std::array shades{colours::simulated, colours::secondSimulated, colours::thirdSimulated, colours::series(0),
                            colours::series(3)};
    return shades.at(place % shades.size());
}

QString TyreCharts::titleOf(Regime regime) {
    return std::array{tr("Pure slip angle"), tr("Pure slip ratio"), tr("Combined slip")}.at(
        static_cast<std::size_t>(regime));
}

TyreCharts::Axis TyreCharts::axisOf(double TyreInput::* slip) {
    if (slip == &TyreInput::slipAngle)
        return {{tr("Slip angle"), "deg"}, [](const RigPoint& point) { return point.input.slipAngle / rigDegree; }};
    return {{tr("Slip ratio"), "-"}, [](const RigPoint& point) { return point.input.slipRatio; }};
}

TyreCharts::Axis TyreCharts::axisOf(double TyreForces::* force) {
    return {{force == &TyreForces::fx ? tr("Fx") : tr("Fy"), "N"},
            [force](const RigPoint& point) { return point.forces.*force; }};
}

Series TyreCharts::seriesOf(const ShownTyre& shown) {
    return {.name = toQString(shown.tyre->name),
            .colour = colourOf(shown.place),
            .shape = shown.place % 3 == 0 ? SeriesShape::Line : SeriesShape::DashedLine};
}

Chart TyreCharts::curves(const QString& title, const Axis& x, const Axis& y,
                         const std::function<bool(const Sweep&)>& belongs) const {
    std::vector<const Sweep*> drawn;
    std::ranges::copy_if(sweeps, std::back_inserter(drawn), [&](const Sweep* sweep) { return belongs(*sweep); });
    Chart chart{drawn.empty() ? tr("%1: no sweep").arg(title) : title, x.axis, y.axis};

    std::map<std::size_t, Series> byLoad;
    for (const Sweep* sweep : drawn)
        for (const RigPoint& point : thinned(sweep->points, mostTyreDots / drawn.size() + 1))
            addDot(byLoad[nearestLevel(loads, sweep->held.load)], x.value(point), y.value(point));
    for (auto& [level, series] : byLoad) {
        const double heaviness =
            loads.size() > 1 ? static_cast<double>(level) / static_cast<double>(loads.size() - 1) : 0.5;
        series.name = tr("%1 N").arg(numberText(loads[level], 3));
        series.colour =
            QColor::fromHslF(colours::real.hslHueF(), 0.8F, static_cast<float>(std::lerp(0.74, 0.46, heaviness)));
        series.shape = SeriesShape::Points;
        addIfFinite(chart, std::move(series));
    }

    for (const ShownTyre& shown : tyres) {
        QString name = seriesOf(shown).name;
        for (const Sweep* sweep : drawn) {
            Series series = seriesOf(shown);
            series.name = std::exchange(name, {});
            for (const RigPoint& point : traceSweep(shown.tyre->model, *sweep))
                addDot(series, x.value(point), y.value(point));
            addIfFinite(chart, std::move(series));
        }
    }
    return chart;
}

std::vector<Chart> TyreCharts::pureSlip() const {
    std::vector charts{curves(titleOf(Regime::SlipAngle), axisOf(&TyreInput::slipAngle), axisOf(&TyreForces::fy),
                              [](const Sweep& sweep) { return sweep.regime == Regime::SlipAngle; }),
                       curves(titleOf(Regime::SlipRatio), axisOf(&TyreInput::slipRatio), axisOf(&TyreForces::fx),
                              [](const Sweep& sweep) { return sweep.regime == Regime::SlipRatio; })};
    charts.back().legend = Qt::AlignTop | Qt::AlignLeft;
    return charts;
}

std::vector<Chart> TyreCharts::combinedSlip() const {
    std::vector<Chart> charts;
    for (const auto slip : {&TyreInput::slipRatio, &TyreInput::slipAngle}) {
        const auto belongs = [slip](const Sweep& sweep) {
            return sweep.regime == Regime::Combined && sweep.swept == slip;
        };
        if (std::ranges::none_of(sweeps, [&](const Sweep* sweep) { return belongs(*sweep); }))
            continue;
        for (const auto force : tyreForces) {
            charts.push_back(
                curves(slip == &TyreInput::slipRatio ? tr("At held slip angles") : tr("At held slip ratios"),
                       axisOf(slip), axisOf(force), belongs));
            charts.back().legend = Qt::AlignTop | Qt::AlignLeft;
        }
        for (Series& series : charts.back().series) // Fy fills every corner, and its neighbour has the legend
            series.name.clear();
    }
    if (charts.empty())
        charts.push_back(curves(titleOf(Regime::Combined), axisOf(&TyreInput::slipRatio), axisOf(&TyreForces::fx),
                                [](const Sweep&) { return false; }));
    return charts;
}

std::vector<Chart> TyreCharts::frictionEllipse() const {
    return {curves(tr("Friction ellipse"), axisOf(&TyreForces::fx), axisOf(&TyreForces::fy),
                   [](const Sweep&) { return true; })};
}

Chart TyreCharts::grip(const XyAxis& y, Regime regime, double GripFigures::* figure, double factor) const {
    std::vector<const Sweep*> drawn;
    std::ranges::copy_if(sweeps, std::back_inserter(drawn),
                         [&](const Sweep* sweep) { return sweep->regime == regime; });
    Chart chart{
        .title = drawn.empty() ? tr("%1: no sweep").arg(y.title) : y.title, .x = {tr("Load"), "N"}, .y = {{}, y.unit}};
    if (drawn.empty())
        return chart;
    for (const ShownTyre& shown : tyres) {
        Series series = seriesOf(shown);
        Sweep sweep{drawn.front()->swept, regime, drawn.front()->held, drawn.front()->range};
        constexpr int steps = 12;
        for (int step = 0; step <= steps; ++step) {
            sweep.held.load = std::lerp(0.85 * loads.front(), 1.1 * loads.back(), 1.0 * step / steps);
            addDot(series, sweep.held.load, gripOf(traceSweep(shown.tyre->model, sweep), sweep).*figure * factor);
        }
        addIfFinite(chart, std::move(series));
    }
    Series measured{.name = tr("Rig"), .colour = colours::real, .shape = SeriesShape::Points};
    for (const Sweep* sweep : drawn)
        addDot(measured, sweep->held.load, gripOf(sweep->points, *sweep).*figure * factor);
    addIfFinite(chart, std::move(measured));
    return chart;
}

std::vector<Chart> TyreCharts::againstLoad() const {
    std::vector charts{
        grip({tr("Cornering stiffness"), "N/deg"}, Regime::SlipAngle, &GripFigures::stiffness, rigDegree),
        grip({tr("Slip stiffness"), "kN"}, Regime::SlipRatio, &GripFigures::stiffness, 1e-3),
        grip({tr("Peak Fy over load"), "-"}, Regime::SlipAngle, &GripFigures::friction, 1),
        grip({tr("Peak Fx over load"), "-"}, Regime::SlipRatio, &GripFigures::friction, 1)};
    charts[0].legend = charts[1].legend = Qt::AlignBottom | Qt::AlignRight;
    return charts;
}

std::vector<Chart> TyreCharts::residuals(const LabTyre& tyre, std::span<const RigPoint> points) {
    const std::vector<RigPoint> errors = residualsOf(tyre.model, thinned(points, mostTyreDots));
    std::vector<Chart> charts;
    for (const auto& [slip, force] :
         {std::pair{&TyreInput::slipAngle, &TyreForces::fy}, {&TyreInput::slipRatio, &TyreForces::fx}}) {
        std::array<Series, 4> kinds{{{titleOf(Regime::SlipAngle), {}, {}, colours::series(0)},
                                     {titleOf(Regime::SlipRatio), {}, {}, colours::series(2)},
                                     {titleOf(Regime::Combined), {}, {}, colours::series(3)},
                                     {tr("Outside its range"), {}, {}, colours::series(1)}}};
        const Axis x = axisOf(slip);
        for (const RigPoint& point : errors)
            addDot(validRange(tyre.model).contains(point.input) ? kinds.at(static_cast<std::size_t>(point.regime))
                                                                : kinds.back(),
                   x.value(point), point.forces.*force);
        Chart& chart =
            charts.emplace_back(Chart{tr("%1 less the rig").arg(toQString(tyre.name)), x.axis, axisOf(force).axis});
        for (Series& series : kinds) {
            series.shape = SeriesShape::Points;
            addIfFinite(chart, std::move(series));
        }
    }
    return charts;
}

} // namespace twintrack
