#include "engine/formats/reader.h"
#include "tests/support/folders.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <fstream>
#include <random>

namespace twintrack {
namespace {

/// Time and 19 channels with seven digits, as a logger writes them.
void writeLargeCsv(const std::filesystem::path& file, std::int64_t megabytes) {
    std::mt19937 generator(1);
    std::normal_distribution<double> noise(0, 20);
    std::ofstream stream(file);
    stream << "time [s]";
    for (int channel = 1; channel < 20; ++channel)
        stream << ",channel " << channel;
    for (std::int64_t row = 0, size = 0; size < megabytes * 1'000'000; ++row) {
        std::string line = fmt::format("\n{:.3f}", static_cast<double>(row) / 1000);
        for (int channel = 1; channel < 20; ++channel)
            line += fmt::format(",{:.7g}", noise(generator));
        stream << line;
        size += std::ssize(line);
    }
}

/// With its SHA-256, from the page cache. The argument is its size in MB.
void readLargeCsv(benchmark::State& state) {
    const test::ScratchFolder folder;
    writeLargeCsv(folder / "large.csv", state.range(0));
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(readSource(folder / "large.csv"));
    state.SetBytesProcessed(state.iterations() * state.range(0) * 1'000'000);
}

BENCHMARK(readLargeCsv)
    ->Arg(100)
    ->Arg(1000)
    ->Iterations(3)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace twintrack
