#include "engine/log/cleaning_step.h"

#include "engine/core/constants.h"
#include "engine/core/json.h"
#include "engine/log/derive.h"
#include "engine/log/despike.h"
#include "engine/log/filters.h"
#include "engine/log/summary.h"
#include "engine/log/time_shift.h"
#include "tests/support/drive.h"

#include <gmock/gmock.h>

#include <numbers>

namespace twintrack {
namespace {

using test::sampled;

/// The largest difference, away from the ends.
double worstError(const Channel& channel, const Channel& truth) {
    double worst = 0;
    for (std::size_t i = channel.countUpTo(1); i < channel.countUpTo(channel.time.back() - 1); ++i)
        if (const double error = std::abs(channel.values[i] - truth.at(channel.time[i]));
            std::isnan(error) || error > worst)
            worst = error; // NaN stays, and fails any bound
    return worst;
}

std::function<double(double)> sineOf(double hertz, double size = 1) {
    return [=](double t) { return size * std::sin(2 * std::numbers::pi * hertz * t); };
}

TEST(Despike, RemovesShortLeapsAndNothingElse) {
    test::Drive drive = test::windingDrive(60, 100);
    drive.addNoise(3);
    const Channel clean = *drive.log().find(Role::Steer);
    for (const std::size_t i : {500, 1500, 1501, 3000, 3001, 3002, 3008})
        drive.values[Role::Steer][i] += 0.03;
    const Channel spiky = *drive.log().find(Role::Steer);
    EXPECT_THAT(findSpikes(spiky), testing::ElementsAre(500, 1500, 1501, 3000, 3001, 3002, 3008));
    EXPECT_LT(worstError(despiked(spiky), clean), 0.003);
    EXPECT_EQ(despiked(clean).values.data(), clean.values.data());
}

TEST(Despike, LeavesStepsStabsCornersAndQuantisationAlone) {
    const std::vector<Channel> sound{
        sampled(Role::Steer, 10, 100, [](double t) { return t < 5 ? 0 : 0.1; }),
        sampled(Role::Brake, 10, 100, [](double t) { return t > 5 && t < 5.08 ? 1 : 0; }),
        sampled(Role::Throttle, 10, 10, [](double t) { return std::abs(t - 5) < 0.01 ? 1 : 0; }),
        sampled(Role::Steer, 10, 20, [](double t) { return std::max(0.0, 0.1 - std::abs(t - 5)); }),
        sampled(Role::Steer, 20, 10, [](double t) { return 0.05 * std::sin(0.4 * t * t); }),
        sampled(Role::Vx, 60, 100,
                [](double t) { return std::round(10 + 0.51 * std::sin(t) + 0.02 * std::sin(170 * t)); }),
        sampled(Role::Gear, 10, 100, [](double t) { return std::abs(t - 5) < 0.005 ? 0 : 3; })};
    for (std::size_t i = 0; i < sound.size(); ++i)
        EXPECT_THAT(findSpikes(sound[i]), testing::IsEmpty()) << i;
}

TEST(LowPass, DelaysNothingAndHalvesThePowerAtItsCutOff) {
    const Channel slow = sampled(Role::Ay, 20, 100, sineOf(0.5));
    EXPECT_LT(worstError(lowPassed(slow, 5), slow), 1e-3);
    EXPECT_LT(worstError(lowPassed(sampled(Role::Ay, 20, 100, sineOf(5)), 5),
                         sampled(Role::Ay, 20, 100, sineOf(5, std::sqrt(0.5)))),
              1e-3);
}

TEST(LowPass, DoesNotReachAcrossMissingValues) {
    const Channel smooth =
        lowPassed(sampled(Role::Ay, 10, 100, [](double t) { return t < 5     ? 0
                                                                   : t < 5.1 ? notANumber
                                                                             : 1; }), 1);
    EXPECT_EQ(smooth.at(4.99), 0);
    EXPECT_TRUE(std::isnan(smooth.at(5.05)));
    EXPECT_NEAR(smooth.at(5.2), 1, 1e-12);
}

TEST(LowPass, KeepsAPedalWithinItsTravel) {
    const Channel pedal = lowPassed(sampled(Role::Throttle, 10, 100, [](double t) { return t < 5 ? 0 : 0.9; }), 2);
    EXPECT_THAT(std::vector(pedal.values.begin(), pedal.values.end()),
                testing::Each(testing::AllOf(testing::Ge(0), testing::Le(0.9))));
}

TEST(Resample, DoesNotAliasAndHoldsGears) {
    const Log log{"",
                  {sampled(Role::Ay, 20, 200, [](double t) { return sineOf(0.5)(t) + sineOf(19)(t); }),
                   sampled(Role::Gear, 20, 3, [](double t) { return t < 10 ? 1 : 4; })}};
    const Log slow = applyStep(log, {.kind = StepKind::Resample, .frequency = 20});
    EXPECT_EQ(slow.find(Role::Ay)->time.size(), 401);
    EXPECT_LT(worstError(*slow.find(Role::Ay), sampled(Role::Ay, 20, 200, sineOf(0.5))), 0.01);
    EXPECT_THAT(std::span(slow.find(Role::Gear)->values), testing::Each(testing::AnyOf(1, 4)));
    EXPECT_THROW(applyStep(log, {.kind = StepKind::Resample, .frequency = 1e9}), InputError);
}

TEST(ZeroAtStandstill, RemovesAGyrosOffset) {
    const Log log{"",
                  {sampled(Role::Vx, 20, 50, [](double t) { return std::max(0.0, t - 5); }),
                   sampled(Role::YawRate, 20, 50, [](double t) { return 0.02 + (t > 6 ? 0.3 : 0); })}};
    EXPECT_NEAR(applyStep(log, {StepKind::ZeroAtStandstill}).find(Role::YawRate)->at(10), 0.3, 1e-12);
    EXPECT_THROW(applyStep(test::windingDrive().log(), {StepKind::ZeroAtStandstill}), InputError);
}

TEST(TimeShift, IsEstimatedToAFewMilliseconds) {
    test::Drive drive = test::windingDrive();
    drive.addNoise(1);
    for (const Role role : {Role::YawRate, Role::Ax, Role::Ay, Role::Vx, Role::Yaw}) {
        const Log late =
            applyStep(test::windingDrive().log(), {.kind = StepKind::TimeShift, .channel = role, .shift = 0.27});
        EXPECT_NEAR(estimateShift(late, role).shift, -0.27, 0.01) << nameOf(role);
    }
    EXPECT_NEAR(
        estimateShift(applyStep(drive.log(), {.kind = StepKind::TimeShift, .channel = Role::YawRate, .shift = -1}),
                      Role::YawRate)
            .shift,
        1, 0.02);
    drive.keepOnly({Role::YawRate});
    EXPECT_THROW(estimateShift(drive.log(), Role::YawRate), InputError);
}

TEST(MoveToCentre, GivesTheMotionOfTheCentreFromTheTrackOfAnotherPoint) {
    // The sensor's own velocities and accelerations come from its track, not from the step's equations.
    const test::Drive centre = test::windingDrive(30, 200);
    test::Drive sensor = centre;
    const std::vector<double>& yaw = centre.values.at(Role::Yaw);
    std::vector<double>& x = sensor.values[Role::X];
    std::vector<double>& y = sensor.values[Role::Y];
    for (std::size_t i = 0; i < yaw.size(); ++i) {
        x[i] += 1.5 * std::cos(yaw[i]) - 0.6 * std::sin(yaw[i]);
        y[i] += 1.5 * std::sin(yaw[i]) + 0.6 * std::cos(yaw[i]);
    }
    for (std::size_t i = 1; i + 1 < yaw.size(); ++i) {
        const auto inBody = [&](Role forward, Role left, double east, double north) {
            sensor.values[forward][i] = east * std::cos(yaw[i]) + north * std::sin(yaw[i]);
            sensor.values[left][i] = north * std::cos(yaw[i]) - east * std::sin(yaw[i]);
        };
        inBody(Role::Vx, Role::Vy, (x[i + 1] - x[i - 1]) * 100, (y[i + 1] - y[i - 1]) * 100);
        inBody(Role::Ax, Role::Ay, (x[i + 1] - 2 * x[i] + x[i - 1]) * 4e4, (y[i + 1] - 2 * y[i] + y[i - 1]) * 4e4);
    }
    const Log moved = applyStep(sensor.log(), {.kind = StepKind::MoveToCentre, .sensor = {1.5, 0.6, 0}});
    for (const Role role : {Role::Vx, Role::Vy, Role::Ax, Role::Ay, Role::X, Role::Y})
        EXPECT_LT(worstError(*moved.find(role), *centre.log().find(role)), 2e-3) << nameOf(role);
}

TEST(Derive, VelocitiesFromAPoseAreRightAndByDefaultUseOnlyThePast) {
    test::Drive drive = test::windingDrive();
    const Log truth = drive.log();
    drive.keepOnly({Role::X, Role::Y, Role::Yaw});
    Log derived = drive.log();
    deriveMissingMotion(derived);
    const Log centred = applyStep(drive.log(), {StepKind::VelocitiesFromPose});
    for (auto& entry : drive.values)
        std::fill(entry.second.begin() + 1001, entry.second.end(), 0.0);
    Log blind = drive.log();
    deriveMissingMotion(blind);
    for (const Role role : {Role::Vx, Role::Vy, Role::YawRate}) {
        EXPECT_LT(worstError(*derived.find(role), *truth.find(role)), 0.03);
        EXPECT_LT(worstError(*centred.find(role), *truth.find(role)), 0.015);
        EXPECT_EQ(blind.find(role)->values[1000], derived.find(role)->values[1000]);
    }
}

TEST(Derive, LatitudeAndLongitudeBecomeMetres) {
    constexpr double degree = std::numbers::pi / 180;
    Log log{"",
            {sampled(Role::Latitude, 1, 1, [](double t) { return (45 + 0.001 * t) * degree; }),
             sampled(Role::Longitude, 1, 1, [](double t) { return (t == 0 ? 179.9995 : -179.9995) * degree; })}};
    derivePosition(log);
    EXPECT_NEAR(log.find(Role::Y)->values[1], 111.132, 0.002); // the lengths of a degree at 45°, in WGS 84
    EXPECT_NEAR(log.find(Role::X)->values[1], 78.847, 0.002);
}

TEST(Derive, VyFollowsFromSideslip) {
    Log log{"", {sampled(Role::Vx, 1, 10, [](double) { return 20; }), sampled(Role::Sideslip, 1, 10, [](double) {
                     return 0.1;
                 })}};
    deriveMissingMotion(log);
    EXPECT_DOUBLE_EQ(log.find(Role::Vy)->values[0], 20 * std::tan(0.1));
}

TEST(CleaningStep, ReadsBackAsWritten) {
    const CleaningStep step{StepKind::MoveToCentre, Role::Vy, 1, 2, {3, 4, 5}};
    EXPECT_EQ(Json(step).get<CleaningStep>(), step);
}

TEST(Summary, StatisticsLeaveOutWhatIsMasked) {
    const Channel ramp = sampled(Role::Vx, 10, 1, [](double t) { return t; });
    const std::vector<Mask> masks{{{4, 6}}, {{5, 7}, Role::Vx}, {{0, 10}, Role::Vy}};
    const RangeStatistics numbers = statisticsOf(ramp, {2, 9}, masks); // 2, 3, 8, 9
    EXPECT_EQ(numbers.samples, 4);
    EXPECT_EQ(numbers.minimum, 2);
    EXPECT_EQ(numbers.maximum, 9);
    EXPECT_DOUBLE_EQ(numbers.mean, 5.5);
    EXPECT_DOUBLE_EQ(numbers.deviation, std::sqrt(9.25));
    EXPECT_EQ(maskedSeconds({"", {ramp}}, masks), 2);
}

} // namespace
} // namespace twintrack
