#include "app/shell/theme.h"

#include "widgets/colours.h"

#include <QApplication>
#include <QFile>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>

namespace twintrack {
namespace {

/// With plain buttons in dialogs. Fusion also outlines a box in a darker shade of the window, which cannot be seen on a
/// dark one.
class AdjustedFusion : public QProxyStyle {
public:
    AdjustedFusion() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const bool isBox = element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton ||
                           element == PE_IndicatorItemViewItemCheck;
        if (!isBox || option->palette.base().color().lightness() > 128)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        QStyleOptionButton lighter;
        static_cast<QStyleOption&>(lighter) = *option;
        lighter.palette.setColor(QPalette::Window, option->palette.color(QPalette::PlaceholderText));
        QProxyStyle::drawPrimitive(element == PE_IndicatorRadioButton ? element : PE_IndicatorCheckBox, &lighter,
                                   painter, widget);
    }
};

QPalette paletteOf(bool dark) {
    const auto shade = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    QPalette palette(shade(0xf4f5f7, 0x292e37), shade(0xf4f5f7, 0x23272f));
    palette.setColor(QPalette::Base, shade(0xffffff, 0x2d323c)); // light enough for a black mask to show
    palette.setColor(QPalette::AlternateBase, shade(0xf7f8fa, 0x313742));
    palette.setColor(QPalette::Highlight, shade(0xd5e3f8, 0x2c466f));
    palette.setColor(QPalette::PlaceholderText, shade(0x6b7482, 0xa3acba));
    palette.setColor(QPalette::Mid, shade(0xd3d7de, 0x505866));
    palette.setColor(QPalette::ToolTipBase, shade(0xffffff, 0x3b424e));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, shade(0x1d242f, 0xe4e8ee));
        palette.setColor(QPalette::Disabled, role, shade(0x9aa1ac, 0x7a8391));
    }
    return palette;
}

QString styleSheetIn(const QString& resource) {
    QFile file(resource);
    file.open(QFile::ReadOnly);
    return QString::fromUtf8(file.readAll());
}

} // namespace

void applyTheme() {
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128; // before ours
    const QString chosen = QSettings().value(themeKey).toString();
    const bool dark = chosen.isEmpty() ? systemIsDark : chosen == "dark";
    colours::current = dark ? colours::onDark : colours::onLight;
    qApp->setStyleSheet({});
    QApplication::setStyle(new AdjustedFusion);
    QApplication::setPalette(paletteOf(dark));
    QToolTip::setPalette(paletteOf(dark));
    qApp->setStyleSheet(styleSheetIn(":/style.qss") + (dark ? styleSheetIn(":/style-dark.qss") : QString()));
}

} // namespace twintrack
