#include "engine/log/despike.h"
#include "engine/log/finding.h"
#include "engine/log/relations.h"
#include "tests/support/drive.h"

#include <benchmark/benchmark.h>

namespace twintrack {
namespace {

/// An hour of ten noisy channels at 100 Hz.
Log hourOfDriving() {
    test::Drive drive = test::windingDrive(3600, 100);
    drive.addNoise(1);
    return drive.log();
}

template <class Work>
void inspectAnHour(benchmark::State& state, Work work) {
    const Log log = hourOfDriving();
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(work(log));
}

BENCHMARK_CAPTURE(inspectAnHour, despikeOneChannel, [](const Log& log) {
    return despiked(*log.find(Role::YawRate));
})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(inspectAnHour, detectors, [](const Log& log) { return findFaults(log); })
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(inspectAnHour, physicsChecks, [](const Log& log) {
    return measureRelations(log, {});
})->Unit(benchmark::kMillisecond);

} // namespace
} // namespace twintrack
