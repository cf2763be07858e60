#pragma once

#include "engine/project/tyre_lab.h"
#include "widgets/data_table.h"
#include "widgets/labels.h"

#include <set>

namespace twintrack {

/// The project's tyres, each with its RMSE by regime and a box that shows it in the plots.
class TyreTable : public DataTable {
    Q_OBJECT

public:
    TyreTable();

    /// `points` are scored now for TyreShare::All, and for a tyre that has no scores of a fit.
    void display(const TyreLab& lab, TyreShare share, std::span<const RigPoint> points);
    [[nodiscard]] bool isPlotted(const LabTyre& tyre) const { return !hidden_.contains(toQString(tyre.name)); }

    static QString titleOf(TyreShare share);

Q_SIGNALS:
    /// Another tyre is current, or a box was ticked.
    void choiceChanged();

private:
    std::set<QString> hidden_;
};

} // namespace twintrack
