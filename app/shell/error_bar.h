#pragma once

#include <QFrame>

class QLabel;

namespace twintrack {

/// Says what went wrong above the page, without blocking the work, until it is dismissed.
class ErrorBar : public QFrame {
    Q_OBJECT

public:
    ErrorBar();

    void showMessage(const QString& message);

private:
    QLabel* text_;
};

} // namespace twintrack
