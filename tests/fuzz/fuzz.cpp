#include "engine/core/parallel.h"
#include "tests/engine/formats/parsers.h"

#include <cstdlib>

/// Any bytes must give an InputError or a sound Source.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    [[maybe_unused]] static const bool oneThread = (twintrack::setThreadCount(1), true);
    if (!twintrack::test::refusesOrReadsSoundly(twintrack::test::FUZZED_PARSER,
                                                {reinterpret_cast<const char*>(data), size}))
        std::abort();
    return 0;
}
