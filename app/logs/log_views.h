#pragma once

#include "app/document.h"
#include "widgets/data_table.h"
#include "widgets/route_map.h"
#include "widgets/trace_plot.h"

class QComboBox;

namespace twintrack {

// How the Logs and Clean pages show a log.

inline constexpr QColor findingColour(0xff, 0xa0, 0x00, 110);
inline constexpr QColor validationColour(0x1b, 0x9f, 0x5b, 45);

/// The names of the few channels that say most about a drive.
QStringList leadingChannels(const Log& log);

/// The log's path, or nothing if it has no position.
std::vector<RouteLine> routeOf(const Log& log);

/// Validation stretches and findings; and masks, in `maskColour`, so that they do not set the scale.
std::vector<Band> bandsOf(const CleanedLog& cleaned, std::span<const Finding> findings, const QColor& maskColour);

/// A moment of the log as its plots show it, set right in a table.
TableCell momentCell(double moment, const Log& log);

/// The channel's name, or "all".
QString channelLabel(std::optional<Role> channel);

/// Fills the box with "all channels" and the log's roles, and keeps its choice.
void listRoles(QComboBox& box, const Log& log);
std::optional<Role> chosenRole(const QComboBox& box);

/// Changes the log that the pages show, as one undo step.
void editCurrentLog(Document& document, const QString& text, const std::function<void(LogEntry&)>& change);

} // namespace twintrack
