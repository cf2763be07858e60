#include "engine/core/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include <future>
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
#ifdef __SANITIZE_THREAD__
    // TSan cannot see how TBB hands work over, and would report every task. It can see plain threads.
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next.fetch_add(1, std::memory_order_relaxed); index < count;
             index = next.fetch_add(1, std::memory_order_relaxed))
            task(index);
    };
    std::future<void> other =
        std::async(count > 1 && threadCount() > 1 ? std::launch::async : std::launch::deferred, work);
    work();
    other.get();
#else
    tbb::parallel_for(std::size_t{0}, count, task, tbb::simple_partitioner());
#endif
}

} // namespace twintrack
