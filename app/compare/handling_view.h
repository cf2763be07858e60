#pragma once

#include "app/background_job.h"
#include "app/compare/comparison.h"

#include <QVariantMap>
#include <QWidget>

class QGridLayout;
class QLabel;

namespace twintrack {

class DataTable;

/// The handling figures that the log allows, real beside simulated.
class HandlingView : public QWidget {
    Q_OBJECT

public:
    explicit HandlingView(Workbench& workbench);

    /// Null empties the view.
    void showComparison(std::shared_ptr<const Comparison> comparison);
    [[nodiscard]] QVariantMap view() const;
    void restoreView(const QVariantMap& view);

private:
    void draw();
    void drawFigures();
    void drawTolerances();
    void takeTolerance(int row, int column);
    [[nodiscard]] ToleranceBand bandOf(const SteadyCornering& cornering) const;

    std::shared_ptr<const Comparison> comparison_;
    Handling handling_;
    std::array<Tolerance, 4> tolerances_; ///< of each CorneringAngle, then of lateral acceleration
    DataTable* figures_;
    DataTable* toleranceTable_;
    QLabel* lacking_;
    QGridLayout* grid_;
    BackgroundJob job_;
};

} // namespace twintrack
