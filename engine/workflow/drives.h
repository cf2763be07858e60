#pragma once

#include "engine/project/log_entry.h"

namespace twintrack {

/// The files of these entries as one drive, without a mapping.
LogEntry mergedDrive(std::span<const LogEntry> entries);

/// Of entries with one file each, joins the pairs that look like one drive: one file has the driver's inputs and the
/// other the motion, and their names are more alike than those of any other such pair.
std::vector<LogEntry> pairedIntoDrives(std::vector<LogEntry> entries);

/// A word that is the same for drives whose files have the same columns and units.
std::string layoutKey(const LogEntry& entry);

/// Adds the entry under a name that no other log has. Throws InputError if its files are there already, since a log
/// that is both trained on and validated on would flatter every score.
void addLog(std::vector<LogEntry>& logs, LogEntry entry);

} // namespace twintrack
