#pragma once

namespace twintrack {

/// Runs the null-terminated command, and gives its exit status. If it fails, or this process is asked to end or loses
/// its parent, every process that it started is ended, even those that left its group or session.
int supervise(char** command);

} // namespace twintrack
