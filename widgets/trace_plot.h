#pragma once

#include "engine/log/log.h"
#include "widgets/colours.h"
#include "widgets/plot_view.h"

#include <map>

class QCPAxisRect;
class QCPMarginGroup;
class QCPPainter;

namespace twintrack {

class Envelope;

struct Trace {
    QString name;
    Samples time;   ///< seconds that never decrease
    Samples values; ///< NaN leaves a gap
    QColor colour = colours::real;
    bool dashed = false;
};

/// One plot of the stack.
struct Lane {
    QString title;
    std::string unit; ///< of the values; an SI unit follows the display units
    std::optional<Role> role;
    std::vector<Trace> traces; ///< the last is drawn on top
    double height = 1;         ///< against the other lanes
    bool attached = false;     ///< hangs from the lane above, with no heading and its title inside
};

/// A lane that shows one channel as real.
Lane laneOf(const Channel& channel);

/// What the window subtracts from the times of a log: nothing, unless they are too long to read, as clock and Unix
/// times are.
double shownTimeOrigin(Stretch extent);

/// A coloured stretch of time.
struct Band {
    Stretch stretch;
    QColor colour;
    std::optional<Role> role; ///< only on lanes of this role; empty: on all
    bool strip = false;       ///< a thin mark along the top, in place of the whole height
    bool offScale = false;    ///< the values here do not set the lane's scale
};

/// Signals against time, in stacked lanes with one time axis and one cursor. Each lane scales itself to what is in
/// view. The wheel zooms, a drag pans, and so do the keys +, −, ←, → and Home.
class TracePlot : public PlotView {
    Q_OBJECT

public:
    explicit TracePlot(QWidget* parent = nullptr);
    ~TracePlot() override;

    /// Keeps the zoom, if there is one and it still shows data. No samples are copied.
    void setLanes(std::vector<Lane> lanes);
    [[nodiscard]] const std::vector<Lane>& lanes() const { return lanes_; }
    void setBands(std::vector<Band> bands);

    /// From the first sample to the last.
    [[nodiscard]] Stretch extent() const { return extent_; }
    [[nodiscard]] Stretch timeRange() const { return range_; }
    void setTimeRange(Stretch range);
    /// Zooms to the stretch, with some time on either side.
    void reveal(Stretch stretch);
    void fit() override;
    /// NaN hides the cursor.
    void setCursorTime(double time);

    // In the pixels of canvas().
    [[nodiscard]] double timeAt(double x) const;
    [[nodiscard]] double xOf(double time) const;
    [[nodiscard]] QRect laneRect(std::size_t lane) const;
    [[nodiscard]] std::optional<std::size_t> laneAt(QPoint point) const;

Q_SIGNALS:
    /// By the mouse, not by setCursorTime().
    void cursorMoved(double time);
    void timeRangeChanged(twintrack::Stretch range);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    friend class MaskLayer;

    void layOutLanes();
    void scaleLanes();
    void zoom(double factor, double about);
    void pan(double seconds);
    bool handleKey(int key);
    void paintTraces(QCPPainter& painter) const;
    void paintBands(QCPPainter& painter) const;
    void paintCursor(QCPPainter& painter) const;
    [[nodiscard]] double factorOf(const Lane& lane) const;
    /// Where a stretch lies in a lane; at least two pixels wide, and empty if it is out of view.
    [[nodiscard]] QRectF areaOf(Stretch stretch, std::size_t lane) const;

    std::vector<Lane> lanes_;
    std::vector<Band> bands_;
    std::map<const double*, std::shared_ptr<const Envelope>> envelopes_; ///< by the samples that they sum up
    std::vector<QCPAxisRect*> rects_;
    QCPMarginGroup* margins_;
    Stretch extent_{0, 1};
    Stretch range_{0, 1};
    double cursor_;
    std::optional<double> grabbedTime_;
};

} // namespace twintrack
