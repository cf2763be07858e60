#include "app/sheet/next_drive_view.h"

#include "engine/workflow/review.h"
#include "widgets/xy_plot.h"

#include <QBoxLayout>

namespace twintrack {
namespace {

void showCoverage(XyPlot& plot, const std::optional<CoverageMap>& coverage, const QString& title, const XyAxis& axis) {
    plot.setVisible(coverage.has_value());
    if (!coverage)
        return;
    const QRectF area(QPointF(coverage->speeds[0], coverage->range[0]),
                      QPointF(coverage->speeds[1], coverage->range[1]));
    plot.setChart({title,
                   {NextDriveView::tr("speed"), "m/s"},
                   axis,
                   {},
                   HeatMap{{NextDriveView::tr("driven"), "s", true}, area, CoverageMap::columns, coverage->seconds}});
}

} // namespace

NextDriveView::NextDriveView(Workbench& workbench)
    : workbench_(workbench), pedalMap_(new XyPlot), lateralMap_(new XyPlot), covering_(workbench) {
    auto* maps = new QHBoxLayout(this);
    maps->addWidget(pedalMap_);
    maps->addWidget(lateralMap_);
}

void NextDriveView::refresh() {
    std::vector<CleanedLog> logs;
    for (const LogEntry& entry : workbench_.document().project().logs)
        logs.push_back(entry.cleaned);
    covering_.start(
        tr("Mapping the coverage"),
        [logs](const Job&) {
            const std::vector<Log> training = trainingParts(logs);
            return std::pair(coverageOf(training, Condition::Pedal),
                             coverageOf(training, Condition::LateralAcceleration));
        },
        [this](const auto& coverage) {
            showCoverage(*pedalMap_, coverage.first, tr("Pedals in the training logs; white was never driven"),
                         {tr("throttle − brake")});
            showCoverage(*lateralMap_, coverage.second, tr("Cornering in the training logs"),
                         {tr("lateral acceleration"), "m/s^2"});
        });
}

} // namespace twintrack
