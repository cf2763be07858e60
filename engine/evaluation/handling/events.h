#pragma once

#include "engine/evaluation/handling/motion.h"

namespace twintrack {

// Single manoeuvres. Each is found in the real log, and then measured on it and on one unbroken simulated run.

/// From the sample `first` up to, but without, `end`.
struct HandlingEvent {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// The largest turn of the steering that takes under a second, starts from half a second of driving straight, is held
/// for two more, and brings at least 1 m/s² sideways.
std::optional<HandlingEvent> findSteeringStep(const EvenMotion& real);

struct StepResponse {
    std::vector<double> time;    ///< from the moment of half the steering
    std::vector<double> yawRate; ///< its change
    double gain = 0;             ///< settled yaw rate over road wheel angle, 1/s
    double responseTime = 0;     ///< to nine tenths of the settled yaw rate
    double overshoot = 0;        ///< as a share of the settled yaw rate
};

StepResponse measureStep(const EvenMotion& motion, HandlingEvent step);

/// The spell of braking that takes away most speed, if that is a third of it or more.
std::optional<HandlingEvent> findBraking(const EvenMotion& real);

struct Braking {
    std::vector<double> distance;
    std::vector<double> speed;
    double endSpeed = 0;     ///< where the real vehicle has lost four fifths of what it loses in all
    double travelled = 0;    ///< down to `endSpeed`; NaN if that is not reached
    double deceleration = 0; ///< the mean over that distance
};

RealAndSimulated<Braking> measureBraking(const MotionPair& motion, HandlingEvent braking);

} // namespace twintrack
