#include "engine/simulation/manoeuvres.h"

#include "engine/core/constants.h"
#include "engine/vehicle/car_slots.h"

#include <algorithm>
#include <numbers>
#include <random>

namespace twintrack {
namespace {

constexpr double turn = 2 * std::numbers::pi;

/// Through these points of time and value, with straight lines between.
std::function<double(double)> through(const std::vector<std::array<double, 2>>& points) {
    std::vector<double> times;
    std::vector<double> values;
    for (const auto& point : points) {
        times.push_back(point[0]);
        values.push_back(point[1]);
    }
    return [line = Channel{.time = times, .values = values}](double time) {
        return line.at(std::clamp(time, line.time.front(), line.time.back()));
    };
}

/// A sum of waves between the two frequencies, within ±1.
std::function<double(double)> wandering(std::mt19937& random, double slowest, double fastest) {
    const auto uniform = [&] { return static_cast<double>(random()) / std::mt19937::max(); };
    std::array<std::array<double, 2>, 5> waves;
    for (std::size_t i = 0; i < waves.size(); ++i)
        waves[i] = {turn * slowest * std::pow(fastest / slowest, (static_cast<double>(i) + uniform()) / waves.size()),
                    turn * uniform()};
    return [waves](double time) {
        double sum = 0;
        for (std::size_t i = 0; i < waves.size(); ++i)
            sum += std::sin(waves[i][0] * time + waves[i][1]) / static_cast<double>(i + 1);
        return std::tanh(0.7 * sum);
    };
}

double straight(double /*time*/) {
    return 0;
}

/// An open-loop driver who drives the manoeuvre again and again, each time mending the pedals by the last error.
class LearningDriver {
public:
    LearningDriver(std::span<const double> car, const Manoeuvre& manoeuvre)
        : car_(car), manoeuvre_(manoeuvre),
          // Speeds go with the root of size, and no harder than a tall vehicle can corner.
          testSpeed_(std::min(5 * std::sqrt(gravity * car[slot::Wheelbase]), 26.0)),
          grip_(gravity * std::min(car[slot::RoadFriction] * car[slot::FrictionFront],
                                   0.45 * car[slot::Track] / std::max(car[slot::CgHeight], 1e-3))),
          wanted_(static_cast<std::size_t>(manoeuvre.seconds / outputPeriod) + 1) {}

    /// After `last`, which is empty the first time.
    Episode nextAttempt(const Trajectory& last) {
        auto inputs = std::make_shared<DriverInputs>();
        const double mass = car_[slot::Mass];
        for (std::size_t k = 0; k < wanted_.size(); ++k) {
            const double time = static_cast<double>(k) * outputPeriod;
            const double target = testSpeed_ * manoeuvre_.speed(time);
            const double speed = last.empty() ? target : last[k][output::Vx];
            const double slope = testSpeed_ * (manoeuvre_.speed(time + 0.3) - manoeuvre_.speed(time - 0.3)) / 0.6;
            const double reached = last.empty() ? 0 : slopeOf(last, k);
            const double drive = fullDrive(speed) / mass;
            const double brake = car_[slot::BrakeForce] / mass;
            wanted_[k] = std::clamp(wanted_[k] + 0.8 * (slope - reached) + 0.1 * (target - speed), -0.8 * grip_,
                                    std::min(drive, 0.5 * grip_));
            const InputSample sample{.throttle = static_cast<float>(std::max(wanted_[k] / drive, 0.0)),
                                     .brake = static_cast<float>(std::max(-wanted_[k] / brake, 0.0)),
                                     .steer = static_cast<float>(steerFor(manoeuvre_.lateral(time), speed))};
            inputs->samples.insert(inputs->samples.end(), std::lround(outputPeriod / inputPeriod), sample);
        }
        smooth(inputs->samples);
        Episode episode{.inputs = inputs, .steps = static_cast<int>(wanted_.size()) - 1};
        const double speed = testSpeed_ * manoeuvre_.speed(0);
        for (InputSample& sample : inputs->samples)
            sample.speed = static_cast<float>(speed);
        episode.state.motion[output::Vx] = {true, speed, 0};
        return episode;
    }

private:
    static double slopeOf(const Trajectory& motion, std::size_t k) {
        const std::size_t before = k > 15 ? k - 15 : 0;
        const std::size_t after = std::min(k + 15, motion.size() - 1);
        return (motion[after][output::Vx] - motion[before][output::Vx]) /
               (static_cast<double>(after - before) * outputPeriod);
    }

    /// Takes the stairs out of inputs that were set once an output period.
    static void smooth(std::vector<InputSample>& samples) {
        for (std::size_t k = 1; k + 1 < samples.size(); k += 2)
            for (const auto signal : {&InputSample::throttle, &InputSample::brake, &InputSample::steer})
                samples[k].*signal = (samples[k - 1].*signal + samples[k + 1].*signal) / 2;
    }

    /// Roughly, in the gear that half pedal would choose.
    [[nodiscard]] double fullDrive(double speed) const {
        int gear = 0;
        while (gear + 1 < car_[slot::GearCount] &&
               speed > car_[slot::UpshiftSpeed + gear] * (1 + car_[slot::UpshiftPedalGain] / 2))
            ++gear;
        const auto fullPedal = car_.subspan(slot::EngineTorque + (pedalKnots - 1) * speedKnots, speedKnots);
        return std::max(car_[slot::DriveScale] * *std::max_element(fullPedal.begin(), fullPedal.end()) *
                            car_[slot::GearRatio + gear] / car_[slot::WheelRadius],
                        0.1 * car_[slot::Mass]);
    }

    /// By the linear model's steady state.
    [[nodiscard]] double steerFor(double share, double speed) const {
        const double length = car_[slot::Wheelbase];
        const double lf = car_[slot::Lf];
        const double understeer =
            car_[slot::Mass] * ((length - lf) / car_[slot::TyreStiffnessFront] - lf / car_[slot::TyreStiffnessRear]) /
            length;
        return std::clamp(share * grip_ * (length / (speed * speed + 0.1) + std::max(understeer, 0.0)), -0.45, 0.45);
    }

    std::span<const double> car_;
    const Manoeuvre& manoeuvre_;
    double testSpeed_;
    double grip_;
    std::vector<double> wanted_; ///< acceleration asked of the pedals
};

} // namespace

std::vector<Manoeuvre> standardManoeuvres(std::uint32_t seed) {
    std::mt19937 random(seed);
    const auto pace = wandering(random, 0.02, 0.12);
    const auto bends = wandering(random, 0.06, 0.9);
    const auto circling = through({{0, 0.2}, {14, 0.6}, {19, 0.2}, {21, 0.2}, {35, 0.6}});
    const auto side = through({{0, 0}, {1, 1}, {19, 1}, {21, -1}});
    return {
        {"steady circles", "Drive a circle each way, and raise the speed slowly until the tyres near their limit", 35,
         circling, [=](double t) { return 0.8 * side(t) * std::pow(circling(t) / 0.6, 2); }},
        {"double lane change", "Swerve into the next lane and back at about 60 km/h, twice", 15, through({{0, 0.65}}),
         [](double t) {
             const double phase = std::fmod(t, 7.5) - 1;
             return phase > 0 && phase < 5.4 && std::abs(phase - 2.7) > 0.3
                        ? -0.65 * std::sin(turn * (std::abs(phase - 2.7) - 0.3) / 2.4)
                        : 0;
         }},
        {"steering sweep", "At a steady 80 km/h, steer to and fro gently, from slowly to twice a second", 25,
         through({{0, 0.85}}), [](double t) { return 0.3 * std::sin(turn * (0.2 * t + 0.04 * t * t)); }},
        {"launches and stops", "Pull away and stop in a straight line, gently and then hard, through all the gears", 40,
         through({{0, 0}, {1, 0}, {12, 0.5}, {19, 0}, {20, 0}, {31, 1.1}, {33, 1.1}, {38, 0}}), straight},
        {"coast-down", "Let the vehicle slow from a high speed with both pedals released", 30,
         through({{0, 1.4}, {30, 0.9}}), straight},
        {"mixed driving", "Drive a winding road briskly, braking into bends and accelerating out", 45,
         [=](double t) { return 0.6 + 0.3 * pace(t); }, [=](double t) { return 0.55 * std::min(t, 1.0) * bends(t); }},
    };
}

Manoeuvre splitFrictionBraking() {
    return {"split-friction braking",
            "Brake with the left wheels on a slippery surface",
            10,
            through({{0, 0.55}, {2, 0.55}, {9, 0}}),
            straight,
            0.15};
}

CleanedLog driveManoeuvre(const Simulator& simulator, std::span<const double> car, const Manoeuvre& manoeuvre,
                          const Job& job) {
    std::vector<double> values(car.begin(), car.begin() + slot::Count);
    values[slot::LeftFrictionShare] = manoeuvre.leftFriction;
    LearningDriver driver(values, manoeuvre);
    Episode episode;
    Trajectory motion;
    for (int attempt = 0; attempt < 5; ++attempt) {
        episode = driver.nextAttempt(motion);
        motion = simulator.run(values, {&episode, 1}, job).front();
    }

    const auto sampled = [&](auto valueAt) {
        std::vector<double> samples(motion.size());
        for (std::size_t k = 0; k < samples.size(); ++k)
            samples[k] = valueAt(k);
        return Samples(std::move(samples));
    };
    const Samples time = sampled([](std::size_t k) { return static_cast<double>(k) * outputPeriod; });
    Log log{manoeuvre.name + " (simulated)"};
    const auto addInput = [&](Role role, float InputSample::* signal) {
        log.channels.push_back(
            roleChannel(role, time, sampled([&](std::size_t k) {
                            return episode.inputs->samples[k * std::lround(outputPeriod / inputPeriod)].*signal;
                        })));
    };
    addInput(Role::Throttle, &InputSample::throttle);
    addInput(Role::Brake, &InputSample::brake);
    addInput(Role::Steer, &InputSample::steer);
    for (int index = 0; index < output::Count; ++index)
        log.channels.push_back(
            roleChannel(outputRoles[index], time, sampled([&](std::size_t k) { return motion[k][index]; })));
    return {std::move(log)};
}

} // namespace twintrack
