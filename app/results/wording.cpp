#include "app/results/wording.h"

#include "widgets/colours.h"
#include "widgets/labels.h"

#include <QRegularExpression>

#include <cmath>

namespace twintrack {

QString Wording::of(Method method) {
    const std::array words{tr("Three-phase pipeline"), tr("Direct least squares"), tr("PINN estimator")};
    return words.at(static_cast<std::size_t>(method));
}

QString Wording::of(Section section) {
    const std::array words{tr("Body"),
                           tr("Tyres"),
                           tr("Steering"),
                           tr("Suspension"),
                           tr("Powertrain"),
                           tr("Drive map"),
                           tr("Brakes"),
                           tr("Handling, derived"),
                           tr("Sensors, not the vehicle"),
                           tr("Road and load, not the vehicle")};
    return words.at(static_cast<std::size_t>(section));
}

QString Wording::of(ScoredOn data) {
    const std::array words{tr("training"), tr("validation"), tr("held out")};
    return words.at(static_cast<std::size_t>(data));
}

QString Wording::of(Role role) {
    return toQString(nameOf(role));
}

QString Wording::horizon(double window) {
    return window > 0 ? tr("%1 s windows").arg(window) : tr("free run");
}

TableCell Wording::cellOf(Status status) {
    const std::array cells{
        TableCell(tr("given")).withToolTip(tr("You gave this value, and it was held fixed.")),
        TableCell(tr("identified")).inColour(colours::good).withToolTip(tr("The logs determine this value.")),
        TableCell(tr("weak")).inColour(colours::caution).withToolTip(tr("The logs say little about this value.")),
        TableCell(tr("at bound"))
            .inColour(colours::real)
            .withToolTip(tr("The fit ended on a bound, so this is a limit and not an estimate.")),
        TableCell(tr("assumed"))
            .inColour(colours::muted)
            .withToolTip(tr("The logs cannot tell this value, or it scales with a mass that they cannot tell."))};
    return cells.at(static_cast<std::size_t>(status));
}

TableCell percentCell(double share, int decimals) {
    TableCell cell(share);
    if (std::isfinite(share))
        cell.text = QString::number(100 * share, 'f', decimals).replace(QRegularExpression("^-(?=[0.]+$)"), {});
    return cell;
}

std::optional<double> typedNumber(const QString& text) {
    bool readable = false;
    const double number = text.toDouble(&readable);
    return readable && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString enteredText(std::optional<double> value) {
    return value ? QString::number(*value, 'g', 15) : QString();
}

} // namespace twintrack
