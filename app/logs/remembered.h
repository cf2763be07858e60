#pragma once

#include "engine/log/profile.h"
#include "engine/project/log_entry.h"

#include <QStringList>

namespace twintrack {

// What the window keeps between projects, in the user's own data folder.

/// Keeps the entry's mapping for the next drive whose files have the same columns and units.
void rememberMapping(const LogEntry& entry);
void forgetMapping(const LogEntry& entry);
std::optional<Profile> rememberedProfile(const LogEntry& entry);

/// The files of each drive that was imported lately and still exists, the newest first.
QList<QStringList> recentDrives();
void addRecentDrive(const std::vector<std::filesystem::path>& files);

} // namespace twintrack
