#pragma once

#include "app/pages/tyres/tyre_charts.h"

class QComboBox;
class QTabBar;

namespace twintrack {

/// The plots of the Tyres page, with the choice of which to show, and at which load, camber and pressure.
class TyrePlots : public QWidget {
    Q_OBJECT

public:
    TyrePlots();

    /// `current` may be null. Nothing is kept of the arguments.
    void draw(std::span<const Sweep* const> sweeps, std::span<const RigPoint> points,
              std::vector<TyreCharts::ShownTyre> tyres, const LabTyre* current);

    [[nodiscard]] int tab() const;
    void setTab(int tab);

Q_SIGNALS:
    /// The user asked for other plots, so draw() is due.
    void choiceChanged();

private:
    struct Filter {
        double TyreInput::* input;
        QString all;
        QString level; ///< with %1 for its value
        double unit;
        QComboBox* box = nullptr;
    };

    static void apply(const Filter& filter, std::span<const Sweep* const> all, std::vector<const Sweep*>& kept);

    QTabBar* tabs_;
    std::array<Filter, 3> filters_;
    std::array<XyPlot*, 4> plots_{};
};

} // namespace twintrack
