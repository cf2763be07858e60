#include "app/compare/diagnosis_view.h"

#include "app/results/wording.h"
#include "widgets/labels.h"
#include "widgets/trace_plot.h"
#include "widgets/xy_plot.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace twintrack {

DiagnosisView::DiagnosisView()
    : channel_(new QComboBox), bySpeed_(new XyPlot), byLateral_(new XyPlot), gears_(new TracePlot) {
    bySpeed_->setObjectName("errorBySpeed");
    channel_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Error of")));
    row->addWidget(channel_);
    row->addWidget(noteLabel(tr("A mean error that follows a trend points to something that the model lacks.")), 1);
    auto* plots = new QHBoxLayout;
    plots->addWidget(bySpeed_);
    plots->addWidget(byLateral_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addLayout(plots, 3);
    column->addWidget(gears_, 2);
    connect(channel_, &QComboBox::activated, this, &DiagnosisView::drawErrors);
}

void DiagnosisView::showComparison(std::shared_ptr<const Comparison> comparison) {
    if (comparison == comparison_)
        return;
    comparison_ = std::move(comparison);
    const QString chosen = channel_->currentText();
    channel_->clear();
    if (comparison_)
        for (const Channel& residual : comparison_->first.review.residuals)
            channel_->addItem(Wording::of(*residual.role));
    channel_->setCurrentText(chosen);
    drawErrors();
    drawGears();
}

void DiagnosisView::drawErrors() {
    const auto chartAgainst = [&](Condition condition, const XyAxis& axis) {
        Chart chart{.x = axis, .legend = Qt::AlignTop | Qt::AlignHCenter};
        if (channel_->currentIndex() < 0)
            return chart;
        const Review& review = comparison_->first.review;
        const Channel& residual = review.residuals.at(channel_->currentIndex());
        chart.y = {tr("%1 error").arg(channel_->currentText()), residual.unit};
        const std::optional<Channel> quantity = conditionOf(scoredPart(review.log), condition);
        if (!quantity)
            return chart;
        const ErrorProfile profile = errorAgainst(residual, *quantity);
        chart.series = {{tr("RMSE, %1").arg(comparison_->first.name), profile.centres, profile.rmse, colours::simulated,
                         SeriesShape::LineAndPoints},
                        {tr("mean of simulated − real"), profile.centres, profile.bias, colours::residual,
                         SeriesShape::LineAndPoints}};
        for (const Channel& other :
             comparison_->second ? comparison_->second->review.residuals : std::vector<Channel>()) {
            if (other.role != residual.role)
                continue;
            const ErrorProfile second = errorAgainst(other, *quantity);
            chart.series.push_back({tr("RMSE, %1").arg(comparison_->second->name), second.centres, second.rmse,
                                    colours::secondSimulated, SeriesShape::DashedLine});
        }
        return chart;
    };
    bySpeed_->setChart(chartAgainst(Condition::Speed, {tr("speed"), "m/s"}));
    byLateral_->setChart(chartAgainst(Condition::LateralAcceleration, {tr("lateral acceleration"), "m/s^2"}));
}

void DiagnosisView::drawGears() {
    std::vector<Lane> lanes;
    for (const Role role : {Role::Gear, Role::EngineSpeed}) {
        const Channel* simulated = comparison_ ? comparison_->first.review.simulation.trace.find(role) : nullptr;
        if (simulated == nullptr)
            continue;
        const Log real = scoredPart(comparison_->first.review.log);
        const Channel* logged = real.find(role);
        if (logged == nullptr && role != Role::Gear)
            continue;
        Lane lane = logged != nullptr ? laneOf(*logged) : Lane{tr("gear, as simulated; none was logged")};
        lane.traces.push_back({comparison_->first.name, simulated->time, simulated->values, colours::simulated});
        if (logged != nullptr && role == Role::Gear)
            lane.title =
                tr("gear: the same for %1% of the time").arg(percentCell(gearAgreement(*logged, *simulated)).text);
        lanes.push_back(std::move(lane));
    }
    gears_->setVisible(!lanes.empty());
    gears_->setLanes(std::move(lanes));
}

} // namespace twintrack
