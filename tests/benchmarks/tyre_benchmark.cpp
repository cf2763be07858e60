#include "engine/estimation/tyre/magic_fit.h"
#include "engine/estimation/tyre/network_fit.h"
#include "engine/workflow/tyre/fit_tyre.h"
#include "engine/workflow/tyre/tyre_files.h"

#include <benchmark/benchmark.h>

#include <cstdlib>

namespace twintrack {
namespace {

/// Training and validation points, 70% and 15% of the file in TWINTRACK_RIG or of the demo.
std::array<std::vector<RigPoint>, 2> benchmarkRigShares() {
    const char* file = std::getenv("TWINTRACK_RIG");
    const std::array rigs{openRig(file != nullptr ? file : "datasets/tyre-rig/simulated-rig.csv")};
    std::array<std::vector<RigPoint>, 2> shares;
    std::size_t index = 0;
    for (const RigPoint& point : pointsOf(usedSweeps(rigs)))
        if (const std::size_t place = 7 * index++ % 20; place < 17)
            shares[place < 14 ? 0 : 1].push_back(point);
    return shares;
}

/// What tyre_network_scipy.py compares with SciPy.
void tyreNetworkOneStart(benchmark::State& state) {
    const auto shares = benchmarkRigShares();
    for ([[maybe_unused]] auto run : state)
        state.counters["steps"] =
            fitNetwork(shares[0], shares[1], {.starts = 1, .maxIterations = 200, .patience = 200}).iterations;
    state.counters["points"] = static_cast<double>(shares[0].size());
}
BENCHMARK(tyreNetworkOneStart)->Unit(benchmark::kMillisecond);

void tyreMagicFormulaFit(benchmark::State& state) {
    const auto shares = benchmarkRigShares();
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(fitMagicFormula(shares[0], MagicTerms::Full));
}
BENCHMARK(tyreMagicFormulaFit)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace twintrack
