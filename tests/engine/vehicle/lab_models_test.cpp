#include "engine/vehicle/lab/term_library.h"
#include "tests/support/planar_drive.h"

#include <gmock/gmock.h>

#include <numbers>

namespace twintrack::lab {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

State afterDriving(const Model& model, Input input, double seconds, State state = {}) {
    for (int step = 0; step * period < seconds; ++step)
        state = model.step(state, input);
    return state;
}

TEST(NewtonEuler, ReproducesThePublishedCarAfterTenSeconds) {
    const Model car{Kind::NewtonEuler, test::publishedBumperCar()};
    for (const auto& [pedal, steer, vx, vy, yawRate] : {std::tuple(1.0, 0.0, 1.9716, 0.0, 0.0),
                                                        {1, 0.5, 1.0865, 0.4685, 1.7138},
                                                        {0.5, 0.78, 0.0416, 0.3437, 1.0451},
                                                        {1, 1, -0.5593, 0.6613, 1.8799}}) {
        const State state = afterDriving(car, {pedal, 0, steer}, 10);
        EXPECT_NEAR(state.vx, vx, 2e-4);
        EXPECT_NEAR(state.vy, vy, 2e-4);
        EXPECT_NEAR(state.yawRate, yawRate, 2e-4);
    }
}

TEST(NewtonEuler, ComesToRestAtAnySteeringAngleHoweverStiffItsTyres) {
    Model car{Kind::NewtonEuler, test::publishedBumperCar()};
    car.vehicle.corneringStiffnessFront = car.vehicle.corneringStiffnessRear = 1e7;
    for (const double steer : {0.0, 0.5, 0.781, 1.0})
        for (const double speed : {-1.0, 2.0}) {
            const State state = afterDriving(car, {0, 1, steer}, 15, {speed, 0.3, -1});
            EXPECT_LT(std::hypot(state.vx, state.vy, state.yawRate), 1e-4) << steer << ", " << speed;
        }
}

TEST(Linearisation, AgreesAtSmallAnglesAndCannotReverse) {
    const Model full{Kind::NewtonEuler, test::publishedBumperCar()};
    const Model linear{Kind::Linearised, full.vehicle};
    const double yawRate = afterDriving(full, {1, 0, 0.01}, 5).yawRate;
    EXPECT_NEAR(afterDriving(linear, {1, 0, 0.01}, 5).yawRate, yawRate, 0.002 * yawRate);
    EXPECT_GT(afterDriving(linear, {1, 0, 1}, 5).vx, 0);
}

TEST(PhysicalModels, PivotAtARightAngleAndReverseBeyondItOnAWheelSpeed) {
    Vehicle robot = test::publishedBumperCar();
    robot.pedals = false;
    robot.steeringGain = 1;
    robot.driveSlope = 3e4;
    for (const Kind kind : {Kind::Kinematic, Kind::NewtonEuler})
        for (const double speed : {0.1, -0.1})
            for (const double steer : {0.3, std::numbers::pi / 2, -2.0}) {
                const State state = afterDriving({kind, robot}, {speed, 0, steer}, 4);
                EXPECT_NEAR(state.vx, speed * std::cos(steer), 1e-3);
                EXPECT_NEAR(state.yawRate, speed * std::sin(steer) / robot.wheelbase, 1e-3);
            }
}

TEST(KinematicState, MapsToTheVelocitiesOneToOne) {
    const Vehicle car = test::publishedBumperCar();
    for (const double steer : {0.0, 0.7, std::numbers::pi / 2, -2.0})
        for (const Triple<double>& v : {Triple<double>{}, {0, 0.33, 1}, {-0.5, 0.6, 1.9}, {30, -1, 0.2}}) {
            const Signals<double> x = signalsOf(car, v, {.steer = steer}, {.steer = steer}, 0, period);
            EXPECT_THAT(velocitiesOf<double>(car, {x[signal::Vf], x[signal::Af], x[signal::Ar]}, steer),
                        testing::Pointwise(testing::DoubleNear(1e-12), v));
        }
}

TEST(TermLibrary, ByDefaultLeavesAParkedVehicleAloneWhileItSteersAndBrakes) {
    Model model{Kind::KSindy, test::publishedBumperCar(), parseLibrary(defaultLibrary())};
    for (SparseTerm& term : model.terms)
        term.coefficient = 1;
    const State state = afterDriving(model, {0, 1, 1}, 1);
    EXPECT_EQ(std::hypot(state.vx, state.vy, state.yawRate), 0);
}

TEST(TermLibrary, ReadsTextAsPeopleTypeItAndWritesEquations) {
    std::vector<SparseTerm> terms = parseLibrary(
        "\xEF\xBB\xBF# mine\r\n Vf' : Vf ^ 2 * sin(delta), sin(delta)*Vf*Vf,\r\n\r\nVf': p # too\nAr':\tAr");
    ASSERT_EQ(terms.size(), 3);
    terms[0].coefficient = 2;
    terms[1].coefficient = -0.5;
    terms[2].coefficient = -3;
    EXPECT_THAT(equationsOf(terms), testing::ElementsAre("Vf' = 2 Vf^2*sin(delta) - 0.5 p", "Af' = 0", "Ar' = -3 Ar"));
}

TEST(TermLibrary, NamesTheLineOfAMistake) {
    for (const char* mistake :
         {"Vf: p", "Vf' p", "Vf': speed", "Vf': p^0", "Vf': p^1.5", "Vf': p^", "Vf': p^3*b^3", "Vf': p**b"})
        EXPECT_THAT([&] { parseLibrary(std::string("Af': Af\n") + mistake); },
                    ThrowsMessage<InputError>(HasSubstr("Line 2")))
            << mistake;
    EXPECT_THROW(parseLibrary("# nothing"), InputError);
}

} // namespace
} // namespace twintrack::lab
