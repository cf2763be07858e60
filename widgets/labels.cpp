#include "widgets/labels.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include <cmath>

namespace twintrack {

QString numberText(double value, int digits) {
    if (std::isnan(value))
        return QStringLiteral("–");
    const double size = std::abs(value);
    if (size < 1e-5 || size >= 1e9)
        return QString::number(value == 0 ? 0.0 : value, 'g', digits);
    return QString::number(value, 'f', std::max(0, digits - 1 - static_cast<int>(std::floor(std::log10(size)))));
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("look", "heading");
    return label;
}

QLabel* noteLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("look", "note");
    label->setWordWrap(true);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QWidget* withNote(QWidget* widget, QLabel* note) {
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(widget, 1);
    column->addWidget(note);
    note->setMargin(4);
    return both;
}

QWidget* withNote(QWidget* widget, const QString& note) {
    return withNote(widget, noteLabel(note));
}

QPushButton* primaryButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setProperty("look", "primary");
    return button;
}

} // namespace twintrack
