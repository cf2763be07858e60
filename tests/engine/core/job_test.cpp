#include "engine/core/job.h"

#include "engine/core/error.h"
#include "engine/core/parallel.h"

#include <gtest/gtest.h>

namespace twintrack {
namespace {

TEST(Job, APartReportsItsShareOfTheWhole) {
    Progress last;
    const Job job({}, [&](const Progress& progress) { last = progress; });
    job.part(0.5, 1, "fit").part(0, 0.5).report(0.5);
    EXPECT_EQ(last.stage, "fit");
    EXPECT_DOUBLE_EQ(last.fraction, 0.625);
}

TEST(Job, AStopUnwindsParallelWork) {
    std::stop_source source;
    const Job job(source.get_token(), {});
    source.request_stop();
    EXPECT_THROW(parallelFor(100, [&](std::size_t) { job.throwIfCancelled(); }), Cancelled);
}

} // namespace
} // namespace twintrack
