#pragma once

#include "engine/log/cleaned_log.h"
#include "engine/simulation/simulator.h"

namespace twintrack {

/// A test drive, scaled to the vehicle that drives it.
struct Manoeuvre {
    std::string name;
    std::string instruction; ///< for a test driver
    double seconds = 0;
    std::function<double(double)> speed;   ///< over time, as a share of the vehicle's test speed
    std::function<double(double)> lateral; ///< acceleration over time, as a share of the grip
    double leftFriction = 1;
};

/// Steady circles (ISO 4138-style), a double lane change (ISO 3888-2-style), a steering sweep, launches and stops, a
/// coast-down, and mixed driving that differs with the seed.
std::vector<Manoeuvre> standardManoeuvres(std::uint32_t seed);

/// Braking on split friction (ISO 14512-style).
Manoeuvre splitFrictionBraking();

/// Has a driver find the inputs with which a built-in car follows the manoeuvre, and logs the drive, labelled as
/// simulated.
CleanedLog driveManoeuvre(const Simulator& simulator, std::span<const double> car, const Manoeuvre& manoeuvre,
                          const Job& job = {});

} // namespace twintrack
