#include "engine/core/constants.h"
#include "engine/evaluation/coverage.h"
#include "engine/evaluation/dead_reckoning.h"
#include "engine/evaluation/residuals.h"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>

namespace twintrack {
namespace {

Channel thirtySecondsOf(Role role, const std::function<double(double)>& signal) {
    std::vector<double> time;
    std::vector<double> values;
    for (int i = 0; i <= 3000; ++i) {
        time.push_back(i / 100.0);
        values.push_back(signal(time.back()));
    }
    return roleChannel(role, time, values);
}

const Channel risingSpeed = thirtySecondsOf(Role::Vx, [](double t) { return t; });

TEST(Residuals, TheWorstWindowNamesItsChannelAndSkipsWhatIsMasked) {
    const auto swerving = [](double t) { return 0.1 * std::sin(t); };
    const Log real{.channels = {risingSpeed, thirtySecondsOf(Role::YawRate, [&](double t) {
                                    return t < 10 ? notANumber : swerving(t);
                                })}};
    const std::vector residuals{residualOf(risingSpeed, thirtySecondsOf(Role::Vx, [](double t) { return t + 0.5; })),
                                residualOf(real.channels[1], thirtySecondsOf(Role::YawRate, [&](double t) {
                                               return swerving(t) + (t < 10 ? 9 : t < 20 ? 0 : 0.05);
                                           }))};
    const auto ranked = rankWindows(real, residuals, std::vector<Stretch>{{0, 10}, {10, 20}, {20, 30}});
    ASSERT_EQ(ranked.size(), 3U);
    EXPECT_EQ(ranked[0].window.start, 20);
    EXPECT_EQ(ranked[0].channel, Role::YawRate);
    EXPECT_NEAR(ranked[0].rmse, 0.05, 1e-6);
    EXPECT_EQ(ranked[1].channel, Role::Vx);
    EXPECT_NEAR(ranked[0].share + ranked[1].share + ranked[2].share, 1, 1e-12);
}

TEST(Residuals, AnErrorThatGrowsWithSpeedShowsSo) {
    const ErrorProfile profile =
        errorAgainst(thirtySecondsOf(Role::Vy, [](double t) { return -0.01 * t; }), risingSpeed);
    ASSERT_GT(profile.centres.size(), 10U);
    for (std::size_t i = 0; i < profile.centres.size(); ++i)
        EXPECT_NEAR(profile.bias[i], -0.01 * profile.centres[i], 1e-3);
}

TEST(Residuals, GearsAreComparedOnlyWhileOneIsEngaged) {
    EXPECT_NEAR(gearAgreement(thirtySecondsOf(Role::Gear, [](double t) { return t < 10   ? 0
                                                                                : t < 20 ? 1
                                                                                         : 2; }),
                              thirtySecondsOf(Role::Gear, [](double t) { return t < 25 ? 1 : 2; })),
                0.75, 0.01);
}

TEST(Coverage, CountsEachSecondOnceAndLeavesTheRestBlank) {
    const std::vector logs{Log{.channels = {risingSpeed, thirtySecondsOf(Role::YawRate, [](double) { return 0.1; })}}};
    const CoverageMap coverage = coverageOf(logs, Condition::LateralAcceleration).value();
    std::array<double, 2> rightAndLeft{};
    for (std::size_t cell = 0; cell < coverage.seconds.size(); ++cell)
        rightAndLeft.at(2 * cell / coverage.seconds.size()) += std::fmax(coverage.seconds[cell], 0.0);
    EXPECT_EQ(rightAndLeft[0], 0);
    EXPECT_NEAR(rightAndLeft[1], 30, 1e-6);
    EXPECT_FALSE(coverageOf(logs, Condition::Pedal));
}

TEST(Coverage, MarksWhereALogIsFasterThanTheTraining) {
    const std::vector training{Log{.channels = {thirtySecondsOf(Role::Vx, [](double t) { return t * 2 / 3; })}}};
    const auto beyond = beyondTraining({.channels = {risingSpeed}}, training);
    ASSERT_EQ(beyond.size(), 1U);
    EXPECT_NEAR(beyond[0].start, 21, 0.05);
    EXPECT_TRUE(beyondTraining(training[0], training).empty());
}

TEST(DeadReckoning, ASteadyTurnIsACircle) {
    Log log{.channels = {thirtySecondsOf(Role::Vx, [](double) { return 10; }),
                         thirtySecondsOf(Role::YawRate, [](double) { return 0.2; })}};
    ASSERT_TRUE(addDeadReckonedPose(log));
    EXPECT_NEAR(log.find(Role::X)->at(20), 50 * std::sin(4), 1e-3);
    EXPECT_NEAR(log.find(Role::Y)->at(20), 50 - 50 * std::cos(4), 1e-3);
    EXPECT_FALSE(addDeadReckonedPose(log));
}

} // namespace
} // namespace twintrack
