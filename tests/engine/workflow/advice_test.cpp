#include "engine/workflow/advice.h"

#include "engine/workflow/calibrate.h"
#include "tests/engine/workflow/virtual_project.h"

#include <gmock/gmock.h>

namespace twintrack {
namespace {

TEST(Advice, SteadyCirclesLeaveYawInertiaToATransientManoeuvre) {
    Project project = test::virtualProject("saloon");
    test::removeChannels(project, {Role::Throttle, Role::Brake});
    project.logs.resize(1);
    project.logs[0].cleaned.masks = {{{0, 2}}, {{18, 23}}}; // without the turn-in and the change of direction
    const Sheet sheet = calibrate(project).run->sheet();
    ASSERT_EQ(sheet.find("yaw_inertia")->status, Status::Weak);

    const std::vector<Advice> advice = adviseManoeuvres(sheet);
    const auto inertia =
        std::find_if(advice.begin(), advice.end(), [](const Advice& item) { return item.parameter == "Yaw inertia"; });
    ASSERT_NE(inertia, advice.end());
    EXPECT_THAT(inertia->manoeuvre, testing::AnyOf("steering sweep", "double lane change"));
    EXPECT_GT(inertia->narrowing, 2);
}

} // namespace
} // namespace twintrack
