#pragma once

#include "engine/log/mapping.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace twintrack {

/// One row that says where a file's time comes from: a column and its unit, or a fixed rate; and a shift.
class TimeEditor : public QWidget {
    Q_OBJECT

public:
    explicit TimeEditor(Source source);

    [[nodiscard]] TimeMapping time() const;
    void setTime(const TimeMapping& time);

Q_SIGNALS:
    /// By the user.
    void edited();

private:
    [[nodiscard]] const Column* chosenColumn() const;
    void showUnit(const std::string& chosen);

    Source source_;
    QComboBox* column_;
    QComboBox* unit_;
    QDoubleSpinBox* rate_;
    QDoubleSpinBox* shift_;
};

} // namespace twintrack
