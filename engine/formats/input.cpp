#include "engine/formats/input.h"

#include "engine/core/parallel.h"

#include <sys/mman.h>

#include <algorithm>
#include <memory>

namespace twintrack {

void parallelWithProgress(std::size_t count, const Job& job, const std::function<void(std::size_t)>& task) {
    // Progress is reported on the calling thread, so the work runs in waves.
    const std::size_t wave = 32 * static_cast<std::size_t>(threadCount());
    for (std::size_t first = 0; first < count; first += wave) {
        job.report(static_cast<double>(first) / static_cast<double>(count));
        parallelFor(std::min(wave, count - first), [&](std::size_t index) {
            job.throwIfCancelled();
            task(first + index);
        });
    }
}

std::vector<double> newColumn(std::size_t rows) {
    std::vector<double> column;
    column.reserve(rows);
    // Huge pages spare most of the page faults of a first write.
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    void* start = column.data();
    std::size_t size = rows * sizeof(double);
    if (std::align(hugePage, hugePage, start, size) != nullptr)
        ::madvise(start, size - size % hugePage, MADV_HUGEPAGE);
    column.resize(rows);
    return column;
}

} // namespace twintrack
