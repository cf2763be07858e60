#pragma once

#include "widgets/envelope.h"

#include <QPolygonF>

namespace twintrack {

/// The times and values that an area of the screen shows.
struct TraceView {
    Stretch times;
    Extremes values;
    QRectF area;
    double pixelRatio = 1;
};

/// A trace in pixels, with at most four points in each column of the device.
struct Outline {
    std::vector<QPolygonF> lines; ///< broken where there are no values
    bool isBand = false;          ///< it goes up and down too closely to be seen as a line
};

Outline outlineOf(const Samples& time, const Envelope& envelope, const TraceView& view);

} // namespace twintrack
