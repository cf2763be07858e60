#include "app/sheet/next_drive_view.h"

#include "app/results/wording.h"
#include "engine/simulation/lab/planar_simulator.h"
#include "engine/workflow/advice.h"
#include "engine/workflow/review.h"
#include "widgets/labels.h"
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
    : workbench_(workbench), pedalMap_(new XyPlot), lateralMap_(new XyPlot), advice_(new DataTable),
      covering_(workbench), advising_(workbench) {
    advice_->setObjectName("advice");
    auto* maps = new QHBoxLayout;
    maps->addWidget(pedalMap_);
    maps->addWidget(lateralMap_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(maps, 3);
    column->addWidget(
        withNote(advice_, tr("For each weak parameter, the manoeuvre that narrows its interval most in simulation.")),
        2);
}

void NextDriveView::advise() {
    const QStringList headings{tr("Weak parameter"), tr("Manoeuvre"), tr("Interval narrower by [%]"),
                               tr("How to drive it")};
    advice_->setRows(headings, {});
    advising_.start(
        tr("Ranking manoeuvres"), [sheet = sheet_](const Job& job) { return adviseManoeuvres(*sheet, job); },
        [this, headings,
         planar = lab::planarKindNamed(sheet_->simulator).has_value()](const std::vector<Advice>& ranked) {
            std::vector<DataTable::Row> rows;
            rows.reserve(ranked.size());
            for (const Advice& advice : ranked)
                rows.push_back({toQString(translated(advice.parameter)), toQString(translated(advice.manoeuvre)),
                                percentCell(1 - 1 / advice.narrowing),
                                TableCell(toQString(translated(advice.instruction)))
                                    .withToolTip(toQString(translated(advice.instruction)))});
            if (rows.empty())
                rows.push_back({planar ? tr("The standard manoeuvres are for cars, and this vehicle is not one")
                                       : tr("None that a standard manoeuvre would pin down")});
            advice_->setRows(headings, rows);
        });
}

void NextDriveView::refresh(std::shared_ptr<const Sheet> sheet) {
    if (sheet != sheet_ || (advice_->rowCount() == 0 && !advising_.isRunning())) {
        sheet_ = std::move(sheet);
        advise();
    }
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
            showCoverage(*pedalMap_, coverage.first, tr("Pedals in the training logs; what is blank was never driven"),
                         {tr("throttle − brake")});
            showCoverage(*lateralMap_, coverage.second, tr("Cornering in the training logs"),
                         {tr("lateral acceleration"), "m/s^2"});
        });
}

} // namespace twintrack
