#include "engine/core/json.h"
#include "engine/workflow/info.h"
#include "tests/support/folders.h"

#include <gtest/gtest.h>

namespace twintrack {

TEST(Info, GivesValuesAsInTheFileAndSkipsMissingOnes) {
    const test::ScratchFolder folder;
    const Json info = describeLog(folder.write("run.csv", "time [s],vx [km/h],spare\n0,,\n1,36,\n2,72,\n3,,\n"));
    EXPECT_EQ(info["channels"][1], Json::parse(R"({"name": "vx", "unit": "km/h", "role": "vx", "samples": 2,
                                                   "first": 36.0, "last": 72.0, "mean": 54.0})"));
    EXPECT_EQ(info["channels"][2].dump(),
              R"({"name":"spare","unit":"","role":null,"samples":0,"first":null,"last":null,"mean":null})");
}

} // namespace twintrack
