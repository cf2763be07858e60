#pragma once

#include <QDoubleSpinBox>

namespace twintrack {

/// A narrow box for a number, which reports it once it is typed in full.
inline QDoubleSpinBox* numberBox(double least, double most, int decimals, const QString& suffix) {
    auto* box = new QDoubleSpinBox;
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setSuffix(suffix);
    box->setKeyboardTracking(false);
    box->setFixedWidth(box->fontMetrics().horizontalAdvance("-0000.000 Hz") + 22);
    return box;
}

} // namespace twintrack
