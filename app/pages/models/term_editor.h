#pragma once

#include "engine/project/model_lab.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace twintrack {

/// The library of candidate terms, beside the equations that sparse regression found.
class TermEditor : public QWidget {
    Q_OBJECT

public:
    TermEditor();

    /// `sparse` is the k-sindy entry, or null.
    void display(const std::string& library, const lab::Entry* sparse);

Q_SIGNALS:
    void edited(const QString& library);

private:
    QPlainTextEdit* library_;
    QLabel* problem_;
    QPlainTextEdit* equations_;
};

} // namespace twintrack
