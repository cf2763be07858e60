#pragma once

#include "app/document.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace twintrack {

/// What the external simulator runs, how it starts, and its limits.
class SetupForm : public QWidget {
    Q_OBJECT

public:
    explicit SetupForm(Document& document);
    void refresh();

private:
    Document& document_;
    QFormLayout* form_;
    QLineEdit* command_;
    QLabel* fmu_;
    QLabel* folder_;
    QComboBox* startsFrom_;
    QDoubleSpinBox* window_;
    QDoubleSpinBox* step_;
    QDoubleSpinBox* timeout_;
    QSpinBox* runs_;
    QSpinBox* parallel_;
};

} // namespace twintrack
