#include "engine/evaluation/replay.h"

#include "engine/core/constants.h"
#include "engine/evaluation/choose_wiring.h"
#include "engine/evaluation/windows.h"

#include <gmock/gmock.h>

#include <cmath>

namespace twintrack {
namespace {

/// 100 s at 50 Hz from t = 1000: speeding up by 0.1 m/s², and weaving.
CleanedLog rampLog(const std::function<double(Role, double, double)>& fault = {}) {
    CleanedLog log{{"ramp"}};
    std::vector<double> time;
    for (int k = 0; k <= 5000; ++k)
        time.push_back(1000 + 0.02 * k);
    for (const Role role : {Role::Throttle, Role::Brake, Role::Steer, Role::Vx, Role::YawRate}) {
        std::vector<double> values;
        for (const double moment : time) {
            const double t = moment - 1000;
            const double sound = role == Role::Vx ? 10 + 0.1 * t : (role == Role::Brake ? 0 : 0.1 + 0.05 * std::sin(t));
            values.push_back(fault ? fault(role, t, sound) : sound);
        }
        log.log.channels.push_back(roleChannel(role, time, values));
    }
    return log;
}

Wiring wiringOfLog(const CleanedLog& log) {
    std::vector<std::string> notes;
    return chooseWiring({&log, 1}, notes);
}

std::vector<double> restartsOf(const CleanedLog& log, double window) {
    const Drive drive(log, wiringOfLog(log), 0);
    std::vector<double> starts;
    for (const Episode& episode : scheduleRuns(drive, drive.extent(), window))
        starts.push_back(episode.start - 1000);
    return starts;
}

TEST(Wiring, DoesTheMostThatTheChannelsAllow) {
    CleanedLog log = rampLog();
    EXPECT_THAT(wiringOfLog(log).outputs, testing::ElementsAre(Role::Vx, Role::YawRate));
    const auto remove = [&](Role role) {
        std::erase_if(log.log.channels, [&](const Channel& channel) { return channel.role == role; });
    };
    remove(Role::Throttle);
    EXPECT_EQ(wiringOfLog(log).speed, Role::Vx);
    EXPECT_THAT(wiringOfLog(log).outputs, testing::ElementsAre(Role::YawRate));
    remove(Role::Steer);
    EXPECT_THROW(wiringOfLog(log), InputError);
}

TEST(Replay, RestartsOnItsGridAndAfterAMask) {
    CleanedLog log = rampLog();
    EXPECT_THAT(restartsOf(log, 40), testing::Pointwise(testing::DoubleNear(1e-6), {0, 40, 80}));
    log.masks = {{{1035, 1045}}};
    EXPECT_THAT(restartsOf(log, 40), testing::Pointwise(testing::DoubleNear(0.03), {0, 45, 80}));
    EXPECT_THAT(restartsOf(log, 0), testing::Pointwise(testing::DoubleNear(0.03), {0, 45}));
    log.masks[0].channel = Role::YawRate;
    EXPECT_THAT(restartsOf(log, 0), testing::ElementsAre(0));
}

TEST(Replay, AStartStateIgnoresASpikeAndAllThatComesLater) {
    const CleanedLog log =
        rampLog([](Role role, double t, double sound) { return role == Role::Vx && t > 49.99 ? 99 : sound; });
    const StartState::Reading speed = Drive(log, wiringOfLog(log), 0).episode({1050, 1055}).state.motion[output::Vx];
    EXPECT_NEAR(speed.value, 15, 1e-6);
    EXPECT_NEAR(speed.slope, 0.1, 1e-6);
}

TEST(Replay, ScoresLeaveOutMasksAndShowTheHoldError) {
    CleanedLog log =
        rampLog([](Role role, double t, double sound) { return role == Role::Vx && t > 21 && t < 22 ? 0 : sound; });
    log.masks = {{{1020.5, 1022.5}, Role::Vx}};
    const Drive drive(log, wiringOfLog(log), 0);
    const std::vector<Episode> episodes = scheduleRuns(drive, drive.extent(), 5);
    std::vector<Trajectory> tooFast;
    for (const Episode& episode : episodes) {
        tooFast.emplace_back();
        for (int k = 0; k <= episode.steps; ++k)
            tooFast.back().push_back({static_cast<float>(10.25 + 0.1 * (episode.start - 1000 + k * outputPeriod))});
    }
    const Score speed = scoreReplay({drive, episodes, tooFast}, ScoredOn::Training, 5).front();
    EXPECT_NEAR(speed.model.rmse, 0.25, 1e-4);
    EXPECT_NEAR(speed.model.maximum, 0.25, 1e-4);
    EXPECT_NEAR(speed.hold.rmse, 0.5 / std::sqrt(3), 0.005);
    EXPECT_NEAR(static_cast<double>(speed.samples), 5001 - 101, 2);
}

TEST(Windows, KeepOutOfMasksGapsStandstillAndValidation) {
    CleanedLog log = rampLog([](Role role, double t, double sound) {
        if (role == Role::Vx && t > 89)
            return 0.0;
        return role == Role::Steer && t > 30 && t < 33 ? notANumber : sound;
    });
    log.masks = {{{1010, 1015}}};
    log.validationStretches = {{1050, 1070}};
    const WindowSet windows = cutWindows({&log, 1}, wiringOfLog(log));
    EXPECT_NEAR(windows.seconds(), 90 - 5 - 3 - 20, 1.5);
    for (const Episode& episode : windows.episodes)
        for (const Stretch bad : {Stretch{1010, 1015}, {1030.02, 1032.98}, {1050, 1070}, {1090.1, 1100}})
            EXPECT_TRUE(episode.end() <= bad.start || episode.start >= bad.end) << episode.start;
}

TEST(Windows, AFifthIsHeldOutUnlessTheLogIsShort) {
    const CleanedLog log = rampLog();
    const WindowSet windows = cutWindows({&log, 1}, wiringOfLog(log));
    EXPECT_EQ(holdOutStretches(windows).first.size(), 16);
    EXPECT_EQ(holdOutStretches(windows).second.size(), 4);
    EXPECT_EQ(holdOutStretches(windows.subset(std::array<std::size_t, 5>{0, 1, 2, 3, 4})).second.size(), 0);
}

} // namespace
} // namespace twintrack
