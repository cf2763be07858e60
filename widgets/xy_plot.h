#pragma once

#include "widgets/colours.h"
#include "widgets/plot_view.h"

#include <optional>
#include <vector>

class QCPColorScale;

namespace twintrack {

struct XyAxis {
    QString title;
    std::string unit; ///< of the values; an SI unit follows the display units
    bool logarithmic = false;
};

enum class SeriesShape : std::uint8_t {
    Line, ///< through the points in their order; NaN leaves a gap
    DashedLine,
    Points,
    LineAndPoints,
    Area ///< the inside of the closed line, shaded
};

struct Series {
    QString name; ///< empty: not in the legend
    std::vector<double> x;
    std::vector<double> y;
    QColor colour = colours::simulated;
    SeriesShape shape = SeriesShape::Line;
};

/// Values in equal cells that fill a rectangle.
struct HeatMap {
    XyAxis value;
    QRectF area;
    int columns = 0;
    std::vector<double> cells; ///< row by row from the least y; NaN stays blank
};

struct Chart {
    QString title;
    XyAxis x;
    XyAxis y;
    std::vector<Series> series;
    std::optional<HeatMap> heatMap;
    Qt::Alignment legend = Qt::AlignTop | Qt::AlignRight;
};

/// One quantity against another. The wheel zooms and a drag pans.
class XyPlot : public PlotView {
    Q_OBJECT

public:
    explicit XyPlot(QWidget* parent = nullptr);

    /// Fits the view to the data, unless the user has zoomed and the axes are the same.
    void setChart(Chart chart);
    [[nodiscard]] const Chart& chart() const { return chart_; }
    void fit() override;

private:
    void rebuild();
    void addSeries(const Series& series, double xFactor, double yFactor);
    void addHeatMap(const HeatMap& map, double xFactor, double yFactor);

    Chart chart_;
    QCPColorScale* colourScale_ = nullptr;
    bool zoomed_ = false;
};

} // namespace twintrack
