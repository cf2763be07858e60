#pragma once

#include "engine/evaluation/tyre/tyre_curves.h"
#include "engine/project/tyre_lab.h"
#include "widgets/xy_plot.h"

#include <QCoreApplication>

namespace twintrack {

/// The charts of the Tyres page: rig data in red, a shade for each load, and tyres in blue.
class TyreCharts {
    Q_DECLARE_TR_FUNCTIONS(TyreCharts)

public:
    struct ShownTyre {
        const LabTyre* tyre;
        std::size_t place; ///< among the project's tyres, which sets its shade and dash
    };

    std::vector<const Sweep*> sweeps;
    std::vector<double> loads; ///< the levels of all sweeps, shown or not
    std::vector<ShownTyre> tyres;

    static QColor colourOf(std::size_t place);
    static QString titleOf(Regime regime);

    [[nodiscard]] std::vector<Chart> pureSlip() const;
    [[nodiscard]] std::vector<Chart> combinedSlip() const;
    [[nodiscard]] std::vector<Chart> frictionEllipse() const;
    [[nodiscard]] std::vector<Chart> againstLoad() const;
    [[nodiscard]] static std::vector<Chart> residuals(const LabTyre& tyre, std::span<const RigPoint> points);

private:
    /// An input or a force of a point.
    struct Axis {
        XyAxis axis;
        std::function<double(const RigPoint&)> value;
    };

    static Axis axisOf(double TyreInput::* slip);
    static Axis axisOf(double TyreForces::* force);
    static Series seriesOf(const ShownTyre& shown);
    [[nodiscard]] Chart curves(const QString& title, const Axis& x, const Axis& y,
                               const std::function<bool(const Sweep&)>& belongs) const;
    [[nodiscard]] Chart grip(const XyAxis& y, Regime regime, double GripFigures::* figure, double factor) const;
};

} // namespace twintrack
