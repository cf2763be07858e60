#pragma once

#include "engine/log/cleaning_step.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace twintrack {

/// The settings of a cleaning step that is being prepared.
class StepForm : public QWidget {
    Q_OBJECT

public:
    StepForm();

    /// Empty until a kind is chosen.
    [[nodiscard]] std::optional<CleaningStep> step() const;
    void setLog(const Log& log);
    void setShift(double seconds);
    void clear();

    /// The step in a few words.
    static QString describe(const CleaningStep& step);

Q_SIGNALS:
    void edited();
    void estimateWanted();

private:
    static QString labelOf(StepKind kind);
    void showFields();

    QComboBox* kind_;
    QComboBox* channel_;
    QDoubleSpinBox* frequency_;
    QDoubleSpinBox* shift_;
    std::array<QDoubleSpinBox*, 3> sensor_{};
    QWidget* shiftRow_;
    QWidget* sensorRow_;
};

} // namespace twintrack
