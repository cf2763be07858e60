#pragma once

#include "app/document.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace twintrack {

/// How to train: the method, the simulator, the baseline vehicle and the seed.
class MethodForm : public QWidget {
    Q_OBJECT

public:
    explicit MethodForm(Document& document);

    void refresh();

private:
    void change(const std::function<void(CalibrationSettings&)>& how, const QString& mergeKey = {});

    Document& document_;
    QComboBox* method_;
    QComboBox* simulator_;
    QComboBox* baseline_;
    QSpinBox* seed_;
};

} // namespace twintrack
