#include "engine/core/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include <mutex>
#include <optional>

namespace twintrack {

void setThreadCount(int threads) {
    static std::mutex mutex;
    static std::optional<tbb::global_control> limit;
    const std::scoped_lock lock(mutex);
    limit.reset();
    if (threads > 0)
        limit.emplace(tbb::global_control::max_allowed_parallelism, threads);
}

int threadCount() {
    return static_cast<int>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task) {
    tbb::parallel_for(std::size_t{0}, count, task, tbb::simple_partitioner());
}

} // namespace twintrack
