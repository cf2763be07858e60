#include "app/pages/tyres/tyre_table.h"

#include "app/pages/tyres/tyre_charts.h"

namespace twintrack {

TyreTable::TyreTable() {
    setObjectName("tyreScores");
    setSelectionMode(SingleSelection);
    connect(this, &QTableWidget::currentCellChanged, this, &TyreTable::choiceChanged);
    connect(this, &QTableWidget::cellChanged, this, [this](int row) {
        if (item(row, 0)->checkState() == Qt::Checked)
            hidden_.erase(item(row, 0)->text());
        else
            hidden_.insert(item(row, 0)->text());
        Q_EMIT choiceChanged();
    });
}

QString TyreTable::titleOf(TyreShare share) {
    return std::array{tr("Training share"), tr("Validation share"), tr("Test share"), tr("Held-out sweeps"),
                      tr("All points")}
        .at(static_cast<std::size_t>(share));
}

void TyreTable::display(const TyreLab& lab, TyreShare share, std::span<const RigPoint> points) {
    const std::array<std::pair<std::optional<Regime>, double TyreForces::*>, 6> columns{
        {{Regime::SlipAngle, &TyreForces::fy},
         {Regime::SlipRatio, &TyreForces::fx},
         {Regime::Combined, &TyreForces::fx},
         {Regime::Combined, &TyreForces::fy},
         {std::nullopt, &TyreForces::fx},
         {std::nullopt, &TyreForces::fy}}};
    std::vector<Row> rows;
    for (const auto& tyre : lab.tyres) {
        const TyreShare scoredOn = tyre->scores.empty() ? TyreShare::All : share;
        const std::vector<TyreScore> scores =
            scoredOn == TyreShare::All ? scoreResiduals(residualsOf(tyre->model, points), scoredOn) : tyre->scores;
        Row row{TableCell(toQString(tyre->name))
                    .withCheckBox(isPlotted(*tyre))
                    .inColour(TyreCharts::colourOf(rows.size()))
                    .inBold(),
                TableCell(scores.empty() ? tr("No rig data") : titleOf(scoredOn))};
        for (const auto& column : columns) {
            const auto score = std::ranges::find_if(
                scores, [&](const TyreScore& each) { return each.share == scoredOn && each.regime == column.first; });
            row.push_back(score == scores.end()
                              ? TableCell(notANumber)
                              : TableCell(score->rmse.*column.second, 3)
                                    .withToolTip(tr("%n point(s)", nullptr, static_cast<int>(score->points))));
        }
        rows.push_back(std::move(row));
    }
    setWideColumn(0);
    setRows({tr("Tyre"), tr("RMSE [N] on"), tr("Pure Fy"), tr("Pure Fx"), tr("Combined Fx"), tr("Combined Fy"),
             tr("All Fx"), tr("All Fy")},
            rows);
    if (currentRow() < 0 && rowCount() > 0)
        setCurrentCell(rowCount() - 1, 0);
}

} // namespace twintrack
