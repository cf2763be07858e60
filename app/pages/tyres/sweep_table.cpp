#include "app/pages/tyres/sweep_table.h"

#include "widgets/colours.h"
#include "widgets/labels.h"

namespace twintrack {

SweepTable::SweepTable(Document& document) : document_(document) {
    setObjectName("sweeps");
    setSelectionMode(ExtendedSelection);
    connect(this, &QTableWidget::cellChanged, this, &SweepTable::toggle);
}

void SweepTable::refresh() {
    const auto tenths = [](double value) { return std::round(10 * value) / 10 + 0.0; };
    std::vector<Row> rows;
    bool anyPressure = false;
    for (const RigEntry& entry : document_.project().tyreLab.rigs)
        for (std::size_t i = 0; i < entry.used.size(); ++i) {
            const Sweep& sweep = entry.rig->sweeps[i];
            const TyreInput held = sweep.swept != nullptr ? sweep.held : TyreInput{notANumber, 0, 0, notANumber};
            QString kind = sweep.steady ? tr("Scattered") : tr("Between");
            if (sweep.swept == &TyreInput::slipAngle)
                kind = sweep.regime == Regime::Combined ? tr("α, κ = %1").arg(held.slipRatio, 0, 'f', 2) : tr("α");
            else if (sweep.swept == &TyreInput::slipRatio)
                kind = sweep.regime == Regime::Combined ? tr("κ, α = %1°").arg(tenths(held.slipAngle / rigDegree))
                                                        : tr("κ");
            const QString tip = tr("%1: %n point(s), from row %2. α is the slip angle, and κ the slip ratio.", nullptr,
                                   static_cast<int>(sweep.points.size()))
                                    .arg(toQString(entry.source.name), QString::number(sweep.rows.front() + 1));
            const QString identifies = toQString(whatItIdentifies(sweep));
            rows.push_back({TableCell(QString::number(rows.size() + 1)).withCheckBox(entry.used[i]),
                            TableCell(kind).withToolTip(tip), TableCell(held.load, 3),
                            TableCell(tenths(held.camber / rigDegree), 2), TableCell(held.pressure / 1000, 3),
                            TableCell(identifies).withToolTip(identifies)});
            anyPressure = anyPressure || !std::isnan(held.pressure);
        }
    constexpr int pressureColumn = 4;
    QStringList headings{tr("Use"), tr("Swept"), tr("Fz [N]"), tr("γ [°]"), tr("p [kPa]"), tr("Identifies")};
    if (!anyPressure) {
        headings.removeAt(pressureColumn);
        for (Row& row : rows)
            row.erase(row.begin() + pressureColumn);
    }
    setRows(headings, rows);
}

/// A box within the selection sets all of it.
void SweepTable::toggle(int row) {
    const bool used = item(row, 0)->checkState() == Qt::Checked;
    document_.edit(used ? tr("Use sweeps") : tr("Leave out sweeps"), [&](Project& project) {
        int each = 0;
        for (RigEntry& entry : project.tyreLab.rigs)
            for (auto&& isUsed : entry.used) {
                if (each == row || (item(row, 0)->isSelected() && item(each, 0)->isSelected()))
                    isUsed = used;
                ++each;
            }
    });
}

} // namespace twintrack
