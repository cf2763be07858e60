#include "app/pages/models/model_plots.h"

#include "app/pages/models/model_table.h"
#include "widgets/labels.h"
#include "widgets/xy_plot.h"

#include <QtWidgets>

namespace twintrack {
namespace {

/// `values` at `first`, and on from there in steps of `stride`.
Series evenSeries(const std::vector<double>& values, double first, double stride, QColor colour, SeriesShape shape) {
    Series series{{}, {}, values, colour, shape};
    for (std::size_t i = 0; i < values.size(); ++i)
        series.x.push_back(first + static_cast<double>(i) * stride);
    return series;
}

/// Unseen corners that give both axes about one scale in a plot of this shape, so that a circle is round.
Series frameAround(const std::vector<Series>& paths, QSizeF shape) {
    QPolygonF points;
    for (const Series& path : paths)
        for (std::size_t i = 0; i < path.x.size(); ++i)
            if (std::isfinite(path.x[i] + path.y[i]))
                points << QPointF(path.x[i], path.y[i]);
    const QRectF box = points.boundingRect();
    const QSizeF half = shape.scaled(box.size().expandedTo({0.01, 0.01}), Qt::KeepAspectRatioByExpanding) / 2;
    const QPointF centre = box.center();
    return {{},
            {centre.x() - half.width(), centre.x() + half.width()},
            {centre.y() - half.height(), centre.y() + half.height()},
            Qt::transparent,
            SeriesShape::Points};
}

} // namespace

ModelErrorPlots::ModelErrorPlots()
    : againstTime_(new XyPlot), againstHorizon_(new XyPlot), againstSteering_(new XyPlot) {
    againstTime_->setObjectName("againstTime");
    againstHorizon_->setObjectName("againstHorizon");
    againstSteering_->setObjectName("againstSteering");
    auto* row = new QHBoxLayout(this);
    for (XyPlot* plot : {againstTime_, againstHorizon_, againstSteering_})
        row->addWidget(plot, 1);
}

void ModelErrorPlots::draw(const lab::Results& results, std::span<const lab::Entry* const> entries) {
    const XyAxis nmse{tr("NMSE"), {}, true};
    Chart time{tr("Accuracy against time"), {tr("time of a step"), "ns", true}, nmse};
    Chart horizon{tr("Error against horizon"), {tr("time since the start"), "s"}, nmse};
    Chart steering{tr("Error against steering"), {tr("size of the steering angle"), "rad"}, nmse};
    time.legend = Qt::AlignBottom | Qt::AlignLeft;
    for (const lab::Entry* entry : entries) {
        const QColor colour = ModelTable::colourOf(entry->kind);
        const lab::LabScore& score = entry->score;
        time.series.push_back(
            {toQString(nameOf(entry->kind)), {entry->nanosecondsPerStep}, {score.nmse}, colour, SeriesShape::Points});
        const double ns = entry->nanosecondsPerStep; // unseen points keep it off the edge of the plot
        time.series.push_back(
            {{}, {ns / 1.5, ns * 1.5}, {score.nmse / 1.3, score.nmse * 1.3}, Qt::transparent, SeriesShape::Points});
        horizon.series.push_back(evenSeries(score.nmseByStep, lab::period, lab::period, colour, SeriesShape::Line));
        steering.series.push_back(evenSeries(score.nmseBySteering, results.bandWidth / 2, results.bandWidth, colour,
                                             SeriesShape::LineAndPoints));
    }
    againstTime_->setChart(std::move(time));
    againstHorizon_->setChart(std::move(horizon));
    againstSteering_->setChart(std::move(steering));
}

ModelPathPlot::ModelPathPlot() : plot_(new XyPlot), window_(new QSlider(Qt::Horizontal)), place_(plainLabel()) {
    plot_->setObjectName("modelPaths");
    window_->setObjectName("shownWindow");
    place_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Window")));
    row->addWidget(window_, 1);
    row->addWidget(place_, 1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plot_, 1);
    column->addLayout(row);
    connect(window_, &QSlider::valueChanged, this, [this] {
        drawWindow();
        plot_->fit();
    });
}

void ModelPathPlot::draw(std::shared_ptr<const lab::Results> results, std::vector<const lab::Entry*> entries) {
    const bool otherData = !results_ || results_->madeFrom != results->madeFrom;
    results_ = std::move(results);
    entries_ = std::move(entries);
    const std::vector<lab::ShownWindow>& shown = results_->shown;
    const QSignalBlocker quiet(window_);
    window_->setRange(0, std::max(static_cast<int>(shown.size()) - 1, 0));
    if (otherData)
        window_->setValue(
            static_cast<int>(std::ranges::max_element(shown, {}, &lab::ShownWindow::widestSteering) - shown.begin()));
    drawWindow();
}

void ModelPathPlot::resizeEvent(QResizeEvent* /*event*/) {
    drawWindow();
}

void ModelPathPlot::drawWindow() {
    Chart chart{{}, {tr("ahead of the start"), "m"}, {tr("left of the start"), "m"}};
    place_->clear();
    if (!results_ || results_->shown.empty())
        return plot_->setChart(chart);
    const auto index = static_cast<std::size_t>(window_->value());
    const auto add = [&](const QString& name, const std::vector<float>& paths, QColor colour, SeriesShape shape) {
        Series& series = chart.series.emplace_back(Series{name, {}, {}, colour, shape});
        const std::size_t length = paths.size() / results_->shown.size();
        for (std::size_t i = index * length; i + 1 < (index + 1) * length; i += 2) {
            series.x.push_back(paths[i]);
            series.y.push_back(paths[i + 1]);
        }
    };
    add(tr("real"), results_->realPaths, colours::real, SeriesShape::LineAndPoints);
    for (const lab::Entry* entry : entries_)
        add(toQString(nameOf(entry->kind)), entry->paths, ModelTable::colourOf(entry->kind),
            entry->kind == lab::Kind::Hold ? SeriesShape::DashedLine : SeriesShape::Line);
    constexpr QSize axisLabels(75, 55);
    chart.series.push_back(frameAround(chart.series, (plot_->size() - axisLabels).expandedTo({1, 1})));
    plot_->setChart(std::move(chart));
    const lab::ShownWindow& shown = results_->shown.at(index);
    place_->setText(tr("%1 from %2 s, steering up to %3°")
                        .arg(toQString(shown.log), QString::number(shown.start, 'f', 1),
                             QString::number(qRound(qRadiansToDegrees(shown.widestSteering)))));
}

} // namespace twintrack
