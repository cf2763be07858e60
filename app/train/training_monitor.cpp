#include "app/train/training_monitor.h"

#include "app/results/wording.h"
#include "engine/workflow/calibrate.h"
#include "widgets/labels.h"
#include "widgets/xy_plot.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

#include <numeric>

namespace twintrack {
namespace {

Series seriesBySteps(const QString& name, std::vector<double> values, const QColor& colour) {
    std::vector<double> steps(values.size());
    std::ranges::iota(steps, 1);
    return {name, std::move(steps), std::move(values), colour};
}

QWidget* paneOf(const QString& heading, QComboBox* choice, XyPlot* plot) {
    auto* pane = new QWidget;
    auto* row = new QHBoxLayout;
    row->addWidget(headingLabel(heading));
    row->addWidget(choice, 1);
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(plot);
    return pane;
}

} // namespace

TrainingMonitor::TrainingMonitor()
    : stage_(new QComboBox), parameter_(new QComboBox), loss_(new XyPlot), convergence_(new XyPlot),
      convergencePane_(paneOf(tr("Estimates"), parameter_, convergence_)), stages_(new DataTable) {
    loss_->setObjectName("lossPlot");
    stages_->setObjectName("stageTable");
    stages_->setFixedHeight(6 * (fontMetrics().height() + 8));
    stages_->setWideColumn(0);
    auto* plots = new QHBoxLayout;
    plots->addWidget(paneOf(tr("Loss"), stage_, loss_), 1);
    plots->addWidget(convergencePane_, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(plots, 1);
    column->addWidget(stages_);

    drawSoon_.setSingleShot(true);
    drawSoon_.setInterval(200); // drawing takes its time from the training
    connect(&drawSoon_, &QTimer::timeout, this, &TrainingMonitor::draw);
    connect(stage_, &QComboBox::activated, this, &TrainingMonitor::draw);
    connect(parameter_, &QComboBox::activated, this, &TrainingMonitor::draw);
    clear();
}

void TrainingMonitor::clear() {
    curves_.clear();
    estimates_.clear();
    stage_->clear();
    parameter_->clear();
    parameter_->addItem(tr("Those that moved most"));
    draw();
}

void TrainingMonitor::add(const Progress& progress) {
    if (progress.loss) {
        if (curves_.empty() || curves_.back().stage != progress.stage) {
            curves_.push_back({progress.stage});
            stage_->addItem(toQString(translated(progress.stage)));
            stage_->setCurrentIndex(stage_->count() - 1);
        }
        curves_.back().losses.push_back(*progress.loss);
    }
    for (const auto& estimate : progress.estimates) {
        auto known = std::find_if(estimates_.begin(), estimates_.end(),
                                  [&](const auto& one) { return one.name == estimate.first; });
        if (known == estimates_.end()) {
            known = estimates_.insert(known, {estimate.first});
            parameter_->addItem(toQString(estimate.first));
        }
        if (std::exchange(known->stage, progress.stage) != progress.stage)
            known->values.clear();
        known->values.push_back(estimate.second);
    }
    if (!drawSoon_.isActive())
        drawSoon_.start();
}

void TrainingMonitor::showKept(const Project& project) {
    std::vector<LossCurve> kept;
    for (const auto* phase : {&project.networks->pretraining, &project.networks->baseline})
        if (*phase && project.settings.method == Method::Pipeline)
            kept.push_back((*phase)->curve);
    std::vector<DataTable::Row> rows;
    if (!project.runs.empty()) {
        const TrainingRun& run = *project.runs.back();
        for (const LossCurve& curve : run.curves)
            if (std::find(kept.begin(), kept.end(), curve) == kept.end())
                kept.push_back(curve);
        for (const Stage& stage : run.stages)
            rows.push_back({QString("%1, %2").arg(toQString(translated(run.name)), toQString(translated(stage.name))),
                            TableCell(stage.error, 3)
                                .inBold(&stage == &run.stages.back())
                                .withToolTip(tr("RMSE over that of holding the start state, averaged over the "
                                                "channels. 1 is no better than holding.")),
                            QString("%1, %2").arg(Wording::of(stage.errorOn),
                                                  Wording::horizon(stage.sheet.scores.empty()
                                                                       ? standardWindow
                                                                       : stage.sheet.scores.front().window))});
    }
    stages_->setRows({tr("After"), tr("Error over hold"), tr("Data")}, rows);
    if (kept == curves_)
        return;
    curves_ = std::move(kept);
    stage_->clear();
    for (const LossCurve& curve : curves_)
        stage_->addItem(toQString(translated(curve.stage)));
    stage_->setCurrentIndex(stage_->count() - 1);
    draw();
}

void TrainingMonitor::draw() {
    const bool byRuns = stage_->currentIndex() >= 0 && curves_.at(stage_->currentIndex()).stage == simulatorRunsStage;
    Chart chart{.x = {byRuns ? tr("run") : tr("step")}, .y = {tr("training loss"), {}, true}};
    if (stage_->currentIndex() >= 0) {
        std::vector<double> losses = curves_.at(stage_->currentIndex()).losses;
        chart.y.logarithmic = std::all_of(losses.begin(), losses.end(), [](double loss) { return loss > 0; });
        const bool few = losses.size() < 40;
        chart.series = {seriesBySteps({}, std::move(losses), colours::series(0))};
        chart.series[0].shape = few ? SeriesShape::LineAndPoints : SeriesShape::Line;
    }
    loss_->setChart(std::move(chart));
    convergencePane_->setVisible(!estimates_.empty());
    drawEstimates();
}

void TrainingMonitor::drawEstimates() {
    if (const int chosen = parameter_->currentIndex() - 1; chosen >= 0)
        return convergence_->setChart(
            {.x = {tr("step")},
             .y = {parameter_->currentText()},
             .series = {seriesBySteps({}, estimates_.at(chosen).values, colours::simulated)}});
    std::vector<Series> all;
    for (auto [name, stage, values] : estimates_) {
        const double first = values.front();
        const double size = std::max(std::abs(first), std::abs(values.back()));
        for (double& value : values)
            value = size > 0 ? 100 * (value - first) / size : 0;
        if (first != 0) // an offset that starts from nothing has always moved by all of itself
            all.push_back(seriesBySteps(toQString(name), std::move(values), {}));
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const Series& a, const Series& b) { return std::abs(a.y.back()) > std::abs(b.y.back()); });
    all.resize(std::min<std::size_t>(all.size(), 6));
    std::sort(all.begin(), all.end(), [](const Series& a, const Series& b) { return a.name < b.name; });
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i].colour = colours::series(i);
    convergence_->setChart({.x = {tr("step")},
                            .y = {tr("change since the start"), "%"},
                            .series = std::move(all),
                            .legend = Qt::AlignBottom | Qt::AlignRight});
}

} // namespace twintrack
