#include "engine/evaluation/handling/cornering.h"
#include "engine/evaluation/handling/events.h"
#include "engine/evaluation/handling/frequency_response.h"

#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <numbers>

namespace twintrack {
namespace {

constexpr HandlingGeometry saloon{2.8, 1.2, 16};
using Signal = std::function<double(double)>;

Log logOfSignals(double seconds, const std::map<Role, Signal>& signals) {
    Log log;
    for (const auto& [role, signal] : signals) {
        std::vector<double> time;
        std::vector<double> values;
        for (int i = 0; i <= 100 * seconds; ++i) {
            time.push_back(i / 100.0);
            values.push_back(signal(time.back()));
        }
        log.channels.push_back(roleChannel(role, time, values));
    }
    return log;
}

/// Speeding up slowly on a 50 m circle, logged at the hand wheel.
Log circleWith(double understeer) {
    const auto speed = [](double t) { return 6 + 0.15 * t; };
    const auto lateral = [=](double t) { return speed(t) * speed(t) / 50; };
    return logOfSignals(60, {{Role::Vx, speed},
                             {Role::YawRate, [=](double t) { return speed(t) / 50; }},
                             {Role::SteeringWheel, [=](double t) { return 16 * (2.8 / 50 + understeer * lateral(t)); }},
                             {Role::Vy, [=](double t) { return speed(t) * std::tan(1.6 / 50 - 0.005 * lateral(t)); }},
                             {Role::Roll, [=](double t) { return 0.01 + 0.008 * lateral(t); }}});
}

/// At 20 m/s, with a yaw rate that follows 5 × steer with this time constant.
Log laggingYaw(double seconds, const Signal& steer, double lag) {
    double yawRate = 0;
    const auto follow = [&](double t) {
        for (int k = 9; k >= 0; --k)
            yawRate += (5 * steer(t - (k + 0.5) / 1000) - yawRate) * (1 - std::exp(-0.001 / lag));
        return yawRate;
    };
    return logOfSignals(seconds,
                        {{Role::Vx, [](double) { return 20; }}, {Role::Steer, steer}, {Role::YawRate, follow}});
}

TEST(Cornering, GivesTheGradientsOfACircle) {
    const Log log = circleWith(0.003);
    const EvenMotion motion(log, log, saloon);
    for (const auto& [angle, gradient] : {std::pair(CorneringAngle::Understeer, 0.003),
                                          {CorneringAngle::Sideslip, -0.005},
                                          {CorneringAngle::Roll, 0.008}})
        EXPECT_NEAR(measureCornering({motion, motion}, angle).value().curves.real.gradient, gradient, 1e-5);
}

TEST(Cornering, TheBandHoldsOnlyWhatIsWithinTolerance) {
    const Log log = circleWith(0.003);
    Log leaning = log;
    std::erase_if(leaning.channels, [](const Channel& channel) { return channel.role == Role::Roll; });
    leaning.channels.push_back(
        logOfSignals(60, {{Role::Roll, [&](double t) { return log.find(Role::Roll)->at(t) + 0.004; }}}).channels[0]);
    const auto roll =
        measureCornering({EvenMotion(log, log, saloon), EvenMotion(log, leaning, saloon)}, CorneringAngle::Roll)
            .value();
    EXPECT_EQ(toleranceBand(roll, {}, {0.005, 0}).inside, std::ssize(roll.curves.real.lateral));
    EXPECT_EQ(toleranceBand(roll, {}, {0.003, 0}).inside, 0);
    EXPECT_GT(toleranceBand(roll, {0.4, 0}, {0.003, 0}).inside, 0); // hypot(0.003, 0.008 × 0.4) > 0.004
}

TEST(Cornering, ASlalomIsNotSteadyAndHasNoStep) {
    const Log log = laggingYaw(30, [](double t) { return 0.04 * std::sin(2.5 * t); }, 0.1);
    const EvenMotion motion(log, log, saloon);
    EXPECT_FALSE(measureCornering({motion, motion}, CorneringAngle::Understeer));
    EXPECT_FALSE(findSteeringStep(motion));
}

TEST(FrequencyResponse, MatchesAFirstOrderLag) {
    const Log log = laggingYaw(80, [](double t) { return 0.02 * std::sin(0.11 * t * t); }, 0.1);
    const EvenMotion motion(log, log, saloon);
    const FrequencyResponse response = measureFrequencyResponse({motion, motion}).value();
    EXPECT_GE(response.frequencies.size(), 10U);
    for (std::size_t i = 0; i < response.frequencies.size(); ++i) {
        const double turn = 2 * std::numbers::pi * response.frequencies[i] * 0.1;
        EXPECT_NEAR(response.curves.real.gain[i], 5 / std::hypot(1, turn), 0.2);
        EXPECT_NEAR(response.curves.real.phase[i], -std::atan(turn), 0.06);
    }
}

TEST(StepResponse, MatchesAFirstOrderLag) {
    const Log log = laggingYaw(12, [](double t) { return -0.03 * std::clamp((t - 5) / 0.05, 0.0, 1.0); }, 0.2);
    const EvenMotion motion(log, log, saloon);
    const StepResponse response = measureStep(motion, findSteeringStep(motion).value());
    EXPECT_NEAR(response.gain, 5, 0.05);
    EXPECT_NEAR(response.responseTime, 0.2 * std::log(10), 0.02);
    EXPECT_LT(response.overshoot, 0.01);
}

TEST(Braking, GivesTheDistanceOfAConstantDeceleration) {
    const auto stopAt = [](double deceleration) {
        return logOfSignals(20,
                            {{Role::Vx, [=](double t) { return std::clamp(25 - deceleration * (t - 5), 0.0, 25.0); }},
                             {Role::Brake, [](double t) { return t >= 5 ? 0.6 : 0; }}});
    };
    const Log log = stopAt(5);
    const EvenMotion real(log, log, saloon);
    const auto braking = measureBraking({real, EvenMotion(log, stopAt(4), saloon)}, findBraking(real).value());
    EXPECT_NEAR(braking.real.travelled, (25 * 25 - 5 * 5) / (2 * 5.0), 0.8);
    EXPECT_NEAR(braking.real.deceleration, 5, 0.06);
    EXPECT_NEAR(braking.simulated.deceleration, 4, 0.06);
}

} // namespace
} // namespace twintrack
