#include "engine/log/mapping_check.h"

#include "engine/core/constants.h"
#include "engine/log/apply_mapping.h"
#include "engine/log/derive.h"
#include "engine/log/proposal.h"
#include "tests/support/drive.h"

#include <gtest/gtest.h>

#include <numbers>

namespace twintrack {
namespace {

constexpr double degreesPerRadian = 180 / std::numbers::pi;

struct CheckedDrive {
    std::vector<Source> sources;
    Mapping mapping;

    explicit CheckedDrive(test::Drive drive) {
        drive.addNoise(1, 0.3);
        sources = {drive.source()};
        mapping = proposeMapping(sources).mapping;
    }

    [[nodiscard]] std::vector<Concern> concerns(const SteeringGeometry& geometry = {2.7}) const {
        Log log = applyMapping(sources, mapping);
        deriveMissingMotion(log);
        return checkMapping(log, sources, mapping, geometry);
    }

    [[nodiscard]] std::string plainConcerns(const SteeringGeometry& geometry = {2.7}) const {
        std::string text;
        for (const Concern& concern : concerns(geometry))
            text += concern.plain ? concern.message() : "";
        return text;
    }
};

TEST(MappingCheck, ASoundDriveRaisesNothing) {
    EXPECT_TRUE(CheckedDrive(test::windingDrive()).concerns().empty());
    EXPECT_TRUE(CheckedDrive(test::windingDrive()).concerns({}).empty());
}

TEST(MappingCheck, NamesTheOneWrongChannelAndItsFixMendsIt) {
    struct Mistake {
        Role role;
        double factor;
        std::string fix;
        bool plain = true;
    };
    const std::vector<Mistake> mistakes{{Role::YawRate, -1, "reverse its sign"},
                                        {Role::Steer, -1, "reverse its sign"},
                                        {Role::Ay, -1, "reverse its sign"},
                                        {Role::Ax, -1, "reverse its sign"},
                                        {Role::Yaw, -1, "reverse its sign"},
                                        {Role::Y, -1, "reverse its sign"},
                                        {Role::Roll, -1, "reverse its sign", false},
                                        {Role::YawRate, degreesPerRadian, "read it as deg/s"},
                                        {Role::Steer, degreesPerRadian, "read it as deg"},
                                        {Role::Roll, degreesPerRadian, "read it as deg"},
                                        {Role::Yaw, degreesPerRadian, "read it as deg"},
                                        {Role::Vx, 3.6, "read it as km/h"},
                                        {Role::Vx, 2.237, "read it as mph"},
                                        {Role::Ay, 1 / gravity, "read it as g"},
                                        {Role::Steer, 16, "map it as steering_wheel, the hand wheel's angle"}};
    for (const Mistake& mistake : mistakes) {
        SCOPED_TRACE(fmt::format("{} times {}", nameOf(mistake.role), mistake.factor));
        test::Drive drive = test::windingDrive();
        drive.scale(mistake.role, mistake.factor);
        CheckedDrive checked(drive);
        const std::vector<Concern> concerns = checked.concerns();
        EXPECT_EQ(concerns.size(), 1);
        if (concerns.empty())
            continue;
        EXPECT_EQ(concerns[0].channel, mistake.role);
        EXPECT_EQ(concerns[0].fix.value_or(MappingFix{}).description, mistake.fix);
        EXPECT_EQ(concerns[0].plain, mistake.plain);
        applyFix(checked.mapping, checked.sources, concerns[0]);
        EXPECT_TRUE(checked.concerns().empty());
    }
}

TEST(MappingCheck, TwoWrongSignsDoNotMirrorTheWorld) {
    test::Drive drive = test::windingDrive();
    drive.scale(Role::YawRate, -1);
    drive.scale(Role::Ay, -1);
    const std::vector<Concern> concerns = CheckedDrive(drive).concerns();
    ASSERT_EQ(concerns.size(), 2);
    EXPECT_EQ(concerns[0].channel, Role::Ay);
    EXPECT_EQ(concerns[1].channel, Role::YawRate);
}

TEST(MappingCheck, FindsYawMeasuredFromAnotherAxis) {
    test::Drive drive = test::windingDrive();
    for (double& yaw : drive.values[Role::Yaw])
        yaw -= 1;
    const std::vector<Concern> concerns = CheckedDrive(drive).concerns();
    ASSERT_EQ(concerns.size(), 1);
    EXPECT_NEAR(concerns[0].fix->addedSi, 1, 0.01);
    EXPECT_FALSE(concerns[0].plain);
}

TEST(MappingCheck, OffersToDropAThrottleThatIsOpenAtStandstill) {
    const auto speed = [](double t) { return std::clamp(t - 5, 0.0, 3.0); };
    test::Drive drive = test::driveOf(30, 20, speed, [](double) { return 0.0; });
    for (const double t : drive.time)
        drive.values[Role::Throttle].push_back(t < 5 ? 0 : 0.5);
    EXPECT_TRUE(CheckedDrive(drive).concerns().empty());
    drive.values[Role::Throttle].assign(drive.time.size(), 0.5);
    CheckedDrive checked(drive);
    const std::vector<Concern> concerns = checked.concerns();
    ASSERT_EQ(concerns.size(), 1);
    EXPECT_FALSE(concerns[0].plain);
    applyFix(checked.mapping, checked.sources, concerns[0]);
    EXPECT_FALSE(checked.mapping.files[0].find(Role::Throttle));
}

TEST(MappingCheck, NeverRefusesReversing) {
    const test::Drive drive = test::driveOf(
        60, 20, [](double t) { return 3 * std::sin(0.3 * t) - 1; },
        [](double t) { return (3 * std::sin(0.3 * t) - 1) * 0.2 * std::sin(0.8 * t); });
    EXPECT_TRUE(CheckedDrive(drive).concerns().empty());
}

TEST(MappingCheck, NeverRefusesADrift) {
    for (const double speed : {8.0, 15.0}) { // on snow, and on tarmac
        test::Drive drive = test::driveOf(
            60, 50, [=](double) { return speed; }, [](double t) { return 0.4 * std::tanh(3 * std::sin(0.5 * t)); });
        for (std::size_t i = 0; i < drive.time.size(); ++i) {
            const double slip = -1.2 * drive.values[Role::YawRate][i];
            drive.values[Role::Vy][i] = speed * std::tan(slip);
            drive.values[Role::Steer][i] = 0.7 * slip; // opposite lock
        }
        drive.keepOnly({Role::Steer, Role::Vx, Role::Vy, Role::YawRate, Role::Ay});
        EXPECT_EQ(CheckedDrive(drive).plainConcerns(), "");
        drive.values.erase(Role::Vy);
        EXPECT_EQ(CheckedDrive(drive).plainConcerns(), "");
    }
}

TEST(MappingCheck, NeverRefusesUndersteerOnIce) {
    const auto steer = [](double t) { return 0.4 * std::sin(0.5 * t); };
    test::Drive drive = test::driveOf(
        60, 50, [](double) { return 10.0; }, [&](double t) { return 0.15 * std::tanh(10 * steer(t) / 2.7 / 0.15); });
    std::transform(drive.time.begin(), drive.time.end(), drive.values[Role::Steer].begin(), steer);
    EXPECT_EQ(CheckedDrive(drive).plainConcerns(), "");
}

TEST(MappingCheck, NeverRefusesABankedOval) {
    for (const double speed : {15.0, 25.0, 35.0, 45.0, 80.0}) {
        const auto bend = [](double t) { return 0.5 + 0.5 * std::tanh(4 * std::sin(0.3 * t)); };
        test::Drive drive =
            test::driveOf(120, 25, [=](double) { return speed; }, [=](double t) { return speed / 300 * bend(t); });
        for (std::size_t i = 0; i < drive.time.size(); ++i) {
            const double bank = -0.54 * bend(drive.time[i]); // 31°
            const double felt = drive.values[Role::Ay][i] * std::cos(bank) + gravity * std::sin(bank);
            drive.values[Role::Ay][i] = felt;
            drive.values[Role::Roll][i] = bank + 0.002 * felt;
            drive.values[Role::Steer][i] = 2.7 / 300 * bend(drive.time[i]) + 0.004 * felt;
        }
        EXPECT_EQ(CheckedDrive(drive).plainConcerns(), "") << speed;
    }
}

TEST(MappingCheck, NoiseOnAStraightRoadProvesNothing) {
    const test::Drive drive = test::driveOf(60, 50, [](double) { return 30.0; }, [](double) { return 0.0; });
    EXPECT_TRUE(CheckedDrive(drive).concerns().empty());
}

} // namespace
} // namespace twintrack
