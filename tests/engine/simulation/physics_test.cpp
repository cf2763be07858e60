#include "engine/core/constants.h"
#include "engine/simulation/steady_cornering.h"
#include "engine/vehicle/parts/suspension.h"
#include "tests/engine/simulation/test_car.h"

#include <gtest/gtest.h>

#include <complex>

namespace twintrack {
namespace {

/// Both built-in simulators, against cases with a closed form.
class Physics : public testing::TestWithParam<std::string_view> {
protected:
    [[nodiscard]] Trajectory run(const Episode& episode) const {
        return test::runOnce(carSimulator(GetParam()), car, episode);
    }

    void removeRoadLosses() {
        car[slot::Drag] = 0;
        car[slot::RollingResistance] = 1e-6;
    }

    [[nodiscard]] double movedMass() const {
        return mass + 4 * car[slot::WheelInertia] / std::pow(car[slot::WheelRadius], 2);
    }

    static Episode steering(double speed, double seconds, const std::function<double(double)>& angle) {
        return test::driveFrom(speed, seconds,
                               [&](double t) {
                                   return InputSample{.steer = static_cast<float>(angle(t)),
                                                      .speed = static_cast<float>(speed)};
                               },
                               {.speedImposed = true});
    }

    std::vector<double> car = valuesOf(test::saloonTable());
    const double mass = car[slot::Mass];
    const double length = car[slot::Wheelbase];
    const double lf = car[slot::Lf];
    const double lr = length - lf;
    const double cf = car[slot::TyreStiffnessFront];
    const double cr = car[slot::TyreStiffnessRear];
    const double understeer = mass * (lr / cf - lf / cr) / length;
};

INSTANTIATE_TEST_SUITE_P(BuiltIn, Physics, testing::Values(singleTrackName, fullVehicleName));

TEST_P(Physics, SteadyYawGainIsThatOfTheLinearModel) {
    removeRoadLosses();
    for (const double speed : {1.0, 5.0, 20.0, 40.0}) {
        const double gain = run(steering(speed, 5, [](double) { return 0.001; })).back()[output::YawRate] / 0.001;
        EXPECT_NEAR(gain / (speed / (length + understeer * speed * speed)), 1, 0.005) << speed;
    }
}

TEST_P(Physics, YawResponseAtTwoHertzIsThatOfTheLinearModel) {
    removeRoadLosses();
    constexpr double speed = 22;
    const std::complex<double> s(0, 4 * std::numbers::pi);
    const Trajectory motion = run(steering(speed, 4, [&](double t) { return 0.002 * std::sin(s.imag() * t); }));

    const auto front = cf / (1.0 + s * car[slot::RelaxationFront] / speed);
    const auto rear = cr / (1.0 + s * car[slot::RelaxationRear] / speed);
    const auto a = mass * s + (front + rear) / speed;
    const auto coupling = (lf * front - lr * rear) / speed;
    const auto d = car[slot::YawInertia] * s + (lf * lf * front + lr * lr * rear) / speed;
    const auto response = 0.002 * front * (a * lf - coupling) / (a * d - coupling * (coupling + mass * speed));
    for (int sample = 150; sample <= 200; ++sample)
        EXPECT_NEAR(motion[sample][output::YawRate], (response * std::exp(s * (sample * outputPeriod))).imag(),
                    0.02 * std::abs(response));
}

TEST_P(Physics, StoppingDistanceFollowsFromTheBrakeForce) {
    removeRoadLosses();
    const Trajectory motion = run(test::driveFrom(20, 10, [](double) { return InputSample{.brake = 0.25F}; }));
    double distance = 0;
    for (std::size_t k = 1; k < motion.size(); ++k)
        distance += (motion[k - 1][output::Vx] + motion[k][output::Vx]) * outputPeriod / 2;
    EXPECT_NEAR(distance / (20 * 20 * movedMass() / (2 * 0.25 * car[slot::BrakeForce])), 1, 0.005);
    EXPECT_NEAR(motion.back()[output::Vx], 0, 1e-4);
}

TEST_P(Physics, GripLimitsBrakingOnIce) {
    removeRoadLosses();
    car[slot::RoadFriction] = 0.2;
    car[slot::FrictionRear] = car[slot::FrictionFront];
    const Trajectory motion = run(test::driveFrom(20, 2, [](double) { return InputSample{.brake = 1}; }));
    const double limit =
        0.2 * car[slot::FrictionFront] * car[slot::LongitudinalFriction] * car[slot::GripLimit] * gravity;
    EXPECT_NEAR(-motion.back()[output::Ax] / limit, 1, 0.02);
}

TEST_P(Physics, RollAndUndersteerGradientsAreThoseOfItsParts) {
    car[slot::CgHeight] = 0;
    car[slot::FrictionFront] = car[slot::FrictionRear] = 30; // linear tyres
    const auto figures = measureHandlingFigures(carSimulator(GetParam()), car);
    EXPECT_NEAR(figures[0] / cf, 1, 0.02);
    EXPECT_NEAR(figures[1] / cr, 1, 0.02);
    EXPECT_NEAR(figures[2] / understeer, 1, 0.05);
    EXPECT_NEAR(figures[3] / car[slot::RollCompliance], 1, 0.005);
}

TEST_P(Physics, StaysAtRestWhileSteeredAndBraked) {
    const Trajectory motion = run(test::driveFrom(
        0, 5,
        [](double t) {
            return InputSample{.brake = 0.2F, .steer = static_cast<float>(0.5 * std::sin(3 * t)), .grade = 0.1F};
        },
        {.road = true}));
    for (const int channel : {output::Vx, output::Vy, output::YawRate})
        EXPECT_NEAR(motion.back()[channel], 0, 0.01);
}

TEST_P(Physics, ASensorsNoiseInAStartAtRestDiesAtOnce) {
    Episode parked = test::driveFrom(0, 1, [](double) { return InputSample{.brake = 0.5F}; });
    parked.state.motion[output::Vy].value = 0.03;
    parked.state.motion[output::YawRate].value = -0.02;
    const Trajectory motion = run(parked);
    for (std::size_t k = 1; k < motion.size(); ++k) {
        const double left = k < 10 ? 1 : 0.05;
        EXPECT_LT(std::abs(motion[k][output::Vy]), 0.03 * left) << k;
        EXPECT_LT(std::abs(motion[k][output::YawRate]), 0.02 * left) << k;
    }
}

TEST_P(Physics, PullsAwayAndReversesOnTheGeometricCircle) {
    for (const float direction : {1.0F, -1.0F}) {
        const Trajectory motion = run(test::driveFrom(
            0, 3, [&](double) { return InputSample{.throttle = 0.2F, .steer = 0.5F, .direction = direction}; }));
        const OutputSample& end = motion.back();
        EXPECT_GT(end[output::Vx] * direction, 0.8);
        EXPECT_NEAR(end[output::YawRate] / end[output::Vx] / (std::tan(0.5) / length), 1, 0.03);
        for (std::size_t k = 1; k < motion.size(); ++k)
            ASSERT_GE(direction * (motion[k][output::YawRate] - motion[k - 1][output::YawRate]), 0)
                << "it rings at " << k;
    }
}

TEST_P(Physics, CoastsDownAGradeAsGravityPullsIt) {
    removeRoadLosses();
    const Trajectory motion =
        run(test::driveFrom(5, 4, [](double) { return InputSample{.grade = -0.05F}; }, {.road = true}));
    EXPECT_NEAR(motion.back()[output::Vx], 5 + 4 * gravity * std::sin(0.05) * mass / movedMass(), 0.01);
}

TEST_P(Physics, NeedsNoSideForceOnABankBuiltForItsSpeed) {
    constexpr double speed = 30;
    constexpr double steer = 0.01;
    const auto bank = static_cast<float>(-std::asin(speed * speed * steer / length / gravity));
    const Trajectory motion =
        run(test::driveFrom(speed, 6, [&](double) { return InputSample{.steer = steer, .speed = speed, .bank = bank}; },
                            {.speedImposed = true, .road = true}));
    EXPECT_NEAR(motion.back()[output::YawRate], speed * steer / length, 1e-3);
}

TEST(FullVehicle, WithoutAntiLockItsWheelsLockAndItNoLongerSteers) {
    std::vector<double> car = valuesOf(test::saloonTable());
    car[slot::BrakeForce] *= 3;
    car[slot::BrakeShareFront] = 1;
    const Episode panic =
        test::driveFrom(25, 1.5, [](double t) { return InputSample{.brake = 1, .steer = t > 0.5 ? 0.05F : 0}; });
    const double controlled = test::runOnce(fullVehicleSimulator(), car, panic).back()[output::YawRate];
    car[slot::GripLimit] = 5;
    const double locked = test::runOnce(fullVehicleSimulator(), car, panic).back()[output::YawRate];
    EXPECT_GT(controlled, 0.05);
    EXPECT_LT(locked, 0.2 * controlled);
}

TEST(FullVehicle, BrakingOnSplitFrictionYawsTowardsTheGrip) {
    std::vector<double> car = valuesOf(test::saloonTable());
    car[slot::LeftFrictionShare] = 0.2;
    const Episode stop = test::driveFrom(20, 0.5, [](double) { return InputSample{.brake = 0.5F}; });
    EXPECT_LT(test::runOnce(fullVehicleSimulator(), car, stop).back()[output::YawRate], -0.05);
}

TEST(Suspension, WheelLoadsBalanceWeightAndMoments) {
    const Constants<double> car = constantsIn({}, valuesOf(test::saloonTable()));
    const double mass = car[slot::Mass];
    Suspension<double> suspension(car, mass, 0.01);
    suspension.rollMode.deflection = suspension.rollMode.rate = suspension.pitchMode.deflection =
        suspension.pitchMode.rate = 0;
    EXPECT_DOUBLE_EQ(suspension.wheelLoads(frontAxle, 8000)[0], 4000);

    for (int step = 0; step < 1000; ++step)
        suspension.advance(-4, 3, 0); // braking in a left turn
    const auto front = suspension.wheelLoads(frontAxle, 8000);
    const auto rear = suspension.wheelLoads(rearAxle, 7000);
    EXPECT_NEAR(front[0] + front[1] + rear[0] + rear[1], 15000, 1e-6);
    EXPECT_NEAR((front[0] + front[1] - 8000) * car[slot::Wheelbase], mass * 4 * car[slot::CgHeight], 1e-3);
    EXPECT_NEAR((front[1] - front[0] + rear[1] - rear[0]) * car[slot::Track] / 2, mass * 3 * car[slot::CgHeight], 1e-3);
    EXPECT_GT(suspension.roll(), 0);
    EXPECT_GT(suspension.pitch(), 0);
}

} // namespace
} // namespace twintrack
