#pragma once

#include "app/compare/comparison.h"

#include <QWidget>

class QComboBox;

namespace twintrack {

class TracePlot;
class XyPlot;

/// Error against speed and lateral acceleration, and the simulator's gear against the logged one.
class DiagnosisView : public QWidget {
    Q_OBJECT

public:
    DiagnosisView();

    /// Null empties the view.
    void showComparison(std::shared_ptr<const Comparison> comparison);

private:
    void drawErrors();
    void drawGears();

    std::shared_ptr<const Comparison> comparison_;
    QComboBox* channel_;
    XyPlot* bySpeed_;
    XyPlot* byLateral_;
    TracePlot* gears_;
};

} // namespace twintrack
