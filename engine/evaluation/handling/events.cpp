#include "engine/evaluation/handling/events.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

constexpr std::size_t beforeStep = EvenMotion::samplesIn(0.5);
constexpr std::size_t duringStep = EvenMotion::samplesIn(1);
constexpr std::size_t afterStep = EvenMotion::samplesIn(2);

/// Of a step: the means before it, and over its last half second.
std::array<double, 2> levelsOf(const std::vector<double>& values, HandlingEvent step) {
    return {mean(std::span(values).subspan(step.first, beforeStep)),
            mean(std::span(values).subspan(step.end - beforeStep, beforeStep))};
}

/// When the values first come this share of the way between their levels.
double crossingTime(const EvenMotion& motion, const std::vector<double>& values, HandlingEvent step, double share) {
    const auto [from, to] = levelsOf(values, step);
    for (std::size_t i = step.first + 1; i < step.end; ++i) {
        const double earlier = (values[i - 1] - from) / (to - from);
        const double now = (values[i] - from) / (to - from);
        if (earlier < share && now >= share)
            return std::lerp(motion.time[i - 1], motion.time[i], (share - earlier) / (now - earlier));
    }
    return notANumber;
}

Braking brakingOf(const EvenMotion& motion, HandlingEvent event, double endSpeed) {
    const std::size_t end = std::min(event.end + EvenMotion::samplesIn(1), motion.size());
    Braking braking{{0}, {motion.vx[event.first]}, endSpeed, notANumber};
    for (std::size_t i = event.first + 1; i < end; ++i) {
        const double earlier = braking.distance.back();
        braking.distance.push_back(earlier + (motion.vx[i - 1] + motion.vx[i]) / 2 / EvenMotion::rate);
        braking.speed.push_back(motion.vx[i]);
        if (std::isnan(braking.travelled) && motion.vx[i - 1] > endSpeed && motion.vx[i] <= endSpeed)
            braking.travelled = std::lerp(earlier, braking.distance.back(),
                                          (motion.vx[i - 1] - endSpeed) / (motion.vx[i - 1] - motion.vx[i]));
    }
    braking.deceleration = (braking.speed[0] * braking.speed[0] - endSpeed * endSpeed) / (2 * braking.travelled);
    return braking;
}

} // namespace

std::optional<HandlingEvent> findSteeringStep(const EvenMotion& real) {
    std::optional<HandlingEvent> best;
    double bestMerit = 0;
    for (HandlingEvent step{0, beforeStep + duringStep + afterStep}; step.end <= real.size();
         ++step.first, ++step.end) {
        const std::array<double, 2> steer = levelsOf(real.steer, step);
        const std::array<double, 2> yawRate = levelsOf(real.yawRate, step);
        const std::array<double, 2> speed = levelsOf(real.vx, step);
        const double size = std::abs(steer[1] - steer[0]);
        const double lateral = std::abs(yawRate[1] - yawRate[0]) * speed[1];
        if (!(lateral >= 1 && speed[1] > real.leastSpeed() && std::abs(speed[1] / speed[0] - 1) < 0.25 &&
              std::abs(yawRate[0]) < 0.2 * std::abs(yawRate[1])))
            continue;
        double wobble = 0;
        bool whole = true;
        for (std::size_t i = step.first; i < step.end; ++i) {
            whole = whole && std::isfinite(real.steer[i] + real.yawRate[i]);
            if (i < step.first + beforeStep || i >= step.end - afterStep)
                wobble = std::max(wobble, std::abs(real.steer[i] - steer[i < step.first + beforeStep ? 0 : 1]));
        }
        if (const double merit = size - wobble; whole && wobble < 0.1 * size && merit > bestMerit) {
            bestMerit = merit;
            best = step;
        }
    }
    return best;
}

StepResponse measureStep(const EvenMotion& motion, HandlingEvent step) {
    const std::vector<double> yawRate = motion.smoothed(motion.yawRate, 5); // noise is no overshoot
    const auto [before, settled] = levelsOf(yawRate, step);
    const auto [straight, turned] = levelsOf(motion.steer, step);
    const double halfSteered = crossingTime(motion, motion.steer, step, 0.5);
    StepResponse response{.gain = (settled - before) / (turned - straight),
                          .responseTime = crossingTime(motion, yawRate, step, 0.9) - halfSteered};
    for (std::size_t i = step.first; i < step.end; ++i) {
        response.time.push_back(motion.time[i] - halfSteered);
        response.yawRate.push_back(yawRate[i] - before);
        response.overshoot = std::max(response.overshoot, (yawRate[i] - settled) / (settled - before));
    }
    return response;
}

std::optional<HandlingEvent> findBraking(const EvenMotion& real) {
    const double released = quantile(real.brake, 0.05);
    const double pressed = std::lerp(released, quantile(real.brake, 0.999), 0.1);
    std::optional<HandlingEvent> best;
    double greatestLoss = 0;
    for (HandlingEvent spell; spell.first < real.size(); spell.first = ++spell.end) {
        while (spell.end < real.size() && real.brake[spell.end] > pressed &&
               real.vx[spell.end] > 0.02 * real.leastSpeed())
            ++spell.end;
        if (spell.end == spell.first)
            continue;
        const double speed = real.vx[spell.first];
        const double loss = speed - real.vx[spell.end - 1];
        if (speed > real.leastSpeed() && loss >= speed / 3 && loss > greatestLoss) {
            greatestLoss = loss;
            best = spell;
        }
    }
    return best;
}

RealAndSimulated<Braking> measureBraking(const MotionPair& motion, HandlingEvent braking) {
    const double endSpeed = std::lerp(motion.real.vx[braking.first], motion.real.vx[braking.end - 1], 0.8);
    return {brakingOf(motion.real, braking, endSpeed), brakingOf(motion.simulated, braking, endSpeed)};
}

} // namespace twintrack
