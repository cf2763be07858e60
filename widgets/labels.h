#pragma once

#include <QString>

#include <string_view>

class QLabel;
class QPushButton;
class QWidget;

namespace twintrack {

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// With this many significant digits, and an exponent only at extremes. NaN is a dash.
QString numberText(double value, int digits = 4);

// These labels never read their text as markup, so they may show names from files.

QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {});
/// Grey, and wrapped.
QLabel* noteLabel(const QString& text = {});
/// For setToolTip(), which would read markup.
QString plainToolTip(const QString& text);

/// `widget` above a note that explains it.
QWidget* withNote(QWidget* widget, QLabel* note);
QWidget* withNote(QWidget* widget, const QString& note);

/// The button that does a page's main job.
QPushButton* primaryButton(const QString& text);

} // namespace twintrack
