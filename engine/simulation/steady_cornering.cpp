#include "engine/simulation/steady_cornering.h"

#include "engine/core/constants.h"
#include "engine/vehicle/car_slots.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

constexpr int corneringLevels = 4;
using AtLevels = std::array<double, corneringLevels>;

/// The least-squares slope of y against x over the first `count` levels.
double slopeOver(const AtLevels& x, const AtLevels& y, int count) {
    double centre = 0;
    for (int i = 0; i < count; ++i)
        centre += x[i] / count;
    double covariance = 0;
    double variance = 0;
    for (int i = 0; i < count; ++i) {
        covariance += (x[i] - centre) * y[i];
        variance += (x[i] - centre) * (x[i] - centre);
    }
    return covariance / variance;
}

Episode steadyTurn(double speed, double steer) {
    auto inputs = std::make_shared<DriverInputs>();
    inputs->kinds.speedImposed = true;
    inputs->samples = {{.steer = static_cast<float>(steer), .speed = static_cast<float>(speed)}};
    return {.inputs = inputs, .steps = static_cast<int>(3 / outputPeriod)};
}

} // namespace

ParameterTable handlingFigureTable() {
    const auto figure = [](const char* name, const char* label, const char* unit, const char* definition) {
        return Parameter{
            .name = name, .label = label, .unit = unit, .definition = definition, .section = Section::Handling};
    };
    const char* stiffness =
        "Slope of the axle's side force against its slip angle, in steady cornering at 1 to 2 m/s^2";
    return {figure("cornering_stiffness_front", "Cornering stiffness, front", "N/rad", stiffness),
            figure("cornering_stiffness_rear", "Cornering stiffness, rear", "N/rad", stiffness),
            figure("understeer_gradient", "Understeer gradient", "rad/(m/s^2)",
                   "Slope of the road wheel angle beyond the geometric one, in steady cornering at 1 to 4 m/s^2"),
            figure("roll_gradient", "Roll gradient", "rad/(m/s^2)",
                   "Slope of the roll angle, in steady cornering at 1 to 4 m/s^2")};
}

std::array<double, handlingFigureCount> measureHandlingFigures(const Simulator& simulator,
                                                               std::span<const double> values) {
    std::vector<double> car(values.begin(), values.begin() + slot::Count);
    std::fill(car.begin() + slot::SensorX, car.begin() + slot::RoadFriction, 0);
    car[slot::SteerGain] = 1;
    car[slot::SteerCubic] = car[slot::SteerAsymmetry] = car[slot::SteerOffset] = 0;
    const double length = car[slot::Wheelbase];
    const double lf = car[slot::Lf];
    const double radius = 14.4 * length;
    // On ice 4 m/s² is out of reach, and the levels shrink with the grip.
    const double grip = gravity * car[slot::RoadFriction] * std::min(car[slot::FrictionFront], car[slot::FrictionRear]);
    const double unit = std::min(1.0, 0.75 * grip / corneringLevels);

    AtLevels steer;
    steer.fill(length / radius);
    std::vector<Trajectory> turns;
    for (int attempt = 0; attempt < 3; ++attempt) {
        std::vector<Episode> episodes;
        for (int i = 0; i < corneringLevels; ++i) {
            if (attempt > 0)
                steer[i] *=
                    std::clamp(turns[i].back()[output::Vx] / (turns[i].back()[output::YawRate] * radius), 0.5, 2.0);
            episodes.push_back(steadyTurn(std::sqrt((i + 1) * unit * radius), steer[i]));
        }
        turns = simulator.run(car, episodes, {});
    }

    AtLevels ay, frontForce, rearForce, frontSlip, rearSlip, understeer, roll;
    for (int i = 0; i < corneringLevels; ++i) {
        const OutputSample& end = turns[i].back();
        const double vx = end[output::Vx];
        const double vy = end[output::Vy];
        const double yawRate = end[output::YawRate];
        ay[i] = vx * yawRate;
        rearForce[i] = car[slot::Mass] * ay[i] * lf / length;
        frontForce[i] = (car[slot::Mass] * ay[i] - rearForce[i]) / std::cos(steer[i]);
        frontSlip[i] = steer[i] - std::atan((vy + lf * yawRate) / vx);
        rearSlip[i] = std::atan(((length - lf) * yawRate - vy) / vx);
        understeer[i] = steer[i] - std::atan(length * yawRate / vx);
        roll[i] = end[output::Roll];
    }
    return {slopeOver(frontSlip, frontForce, 2), slopeOver(rearSlip, rearForce, 2),
            slopeOver(ay, understeer, corneringLevels), slopeOver(ay, roll, corneringLevels)};
}

} // namespace twintrack
