#pragma once

#include <cstddef>
#include <functional>

namespace twintrack {

/// The one thread budget of the process. 0 means every core.
void setThreadCount(int threads);
int threadCount();

/// Calls `task(0)` … `task(count − 1)` across the thread budget, and rethrows an exception that one of them threw.
/// Tasks that write only their own results give the same answer on any number of threads.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task);

} // namespace twintrack
