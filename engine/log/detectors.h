#pragma once

#include "engine/log/finding.h"

namespace twintrack {

// Each detector appends what it finds in one channel. It leaves alone what an earlier finding already explains.

void detectMissing(const Channel& channel, std::vector<Finding>& findings);
void detectGaps(const Channel& channel, std::vector<Finding>& findings);
/// Dropouts and stuck values: both are one value repeated, where the channel is otherwise alive.
void detectFrozenValues(const Channel& channel, std::vector<Finding>& findings);
void detectSpikes(const Channel& channel, std::vector<Finding>& findings);
void detectJumps(const Channel& channel, std::vector<Finding>& findings);

} // namespace twintrack
