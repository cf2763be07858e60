#include "app/logs/log_views.h"

#include "engine/log/filters.h"
#include "widgets/labels.h"

#include <QComboBox>

namespace twintrack {

QStringList leadingChannels(const Log& log) {
    constexpr int most = 5;
    QStringList names;
    for (const Role role : {Role::Vx, Role::Steer, Role::SteeringWheel, Role::YawRate, Role::Throttle, Role::Vy,
                            Role::Ay, Role::DriveSpeed, Role::Ax, Role::Roll})
        if (log.has(role) && names.size() < most)
            names.append(toQString(nameOf(role)));
    if (names.isEmpty() && !log.channels.empty())
        names.append(toQString(log.channels.front().name));
    return names;
}

std::vector<RouteLine> routeOf(const Log& log) {
    const Channel* x = log.find(Role::X);
    const Channel* y = log.find(Role::Y);
    if (!x || !y)
        return {};
    return {{x->time, x->values, x->time.data() == y->time.data() ? y->values : Samples(valuesAt(*y, x->time))}};
}

std::vector<Band> bandsOf(const CleanedLog& cleaned, std::span<const Finding> findings, const QColor& maskColour) {
    std::vector<Band> bands;
    bands.reserve(cleaned.validationStretches.size());
    for (const Stretch& stretch : cleaned.validationStretches)
        bands.push_back({stretch, validationColour});
    for (const Finding& finding : findings)
        bands.push_back({finding.stretch, findingColour, finding.channel});
    for (const Mask& mask : cleaned.masks)
        bands.push_back({.stretch = mask.stretch, .colour = maskColour, .role = mask.channel, .offScale = true});
    return bands;
}

TableCell momentCell(double moment, const Log& log) {
    TableCell cell(QString::number(moment - shownTimeOrigin(log.extent()), 'f', 3));
    cell.number = true;
    return cell;
}

QString channelLabel(std::optional<Role> channel) {
    return channel ? toQString(nameOf(*channel)) : Document::tr("all");
}

void listRoles(QComboBox& box, const Log& log) {
    const QSignalBlocker quiet(box);
    const QString chosen = box.currentText();
    box.clear();
    box.addItem(Document::tr("all channels"));
    for (const Channel& channel : log.channels)
        if (channel.role)
            box.addItem(channelLabel(channel.role));
    box.setCurrentText(chosen);
}

std::optional<Role> chosenRole(const QComboBox& box) {
    return findRole(box.currentText().toStdString());
}

void editCurrentLog(Document& document, const QString& text, const std::function<void(LogEntry&)>& change) {
    document.edit(text, [&](Project& project) { change(project.logs.at(document.currentLog())); });
}

} // namespace twintrack
