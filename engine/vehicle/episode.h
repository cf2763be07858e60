#pragma once

#include "engine/log/role.h"

#include <array>
#include <memory>
#include <vector>

namespace twintrack {

inline constexpr double inputPeriod = 0.01;  // s
inline constexpr double outputPeriod = 0.02; // s

struct InputSample {
    float throttle = 0;
    float brake = 0;        ///< pedal, or pressure in Pa
    float steer = 0;        ///< road wheel or hand wheel angle
    float direction = 1;    ///< −1 in reverse, 0 in neutral
    float speed = 0;        ///< where it is imposed; otherwise the latest one logged, to tell the gear at a start
    float acceleration = 0; ///< of an imposed speed
    float grade = 0;
    float bank = 0;
};

/// How to read a log's input samples.
struct InputKinds {
    bool speedImposed = false;
    bool brakePressure = false;
    bool handWheel = false;
    bool road = false;

    [[nodiscard]] std::array<bool, 4> key() const { return {speedImposed, brakePressure, handWheel, road}; }
};

/// What drives a simulator through one log, every inputPeriod from `start`.
struct DriverInputs {
    InputKinds kinds;
    double start = 0;
    std::vector<InputSample> samples;
};

/// What a simulator gives, in the order of outputRoles.
namespace output {
enum Index : int { Vx, Vy, YawRate, Roll, Pitch, Ay, Ax, Gear, EngineSpeed, Count };
inline constexpr int measuredAtStart = Pitch + 1;
inline constexpr int differentiable = Ay + 1;
} // namespace output

inline constexpr std::array<Role, output::Count> outputRoles{
    Role::Vx, Role::Vy, Role::YawRate, Role::Roll, Role::Pitch, Role::Ay, Role::Ax, Role::Gear, Role::EngineSpeed};

/// output::Count if the role is not an output.
constexpr int outputOf(Role role) {
    int index = 0;
    while (index < output::Count && outputRoles[index] != role)
        ++index;
    return index;
}

using OutputSample = std::array<float, output::Count>;
/// One sample every outputPeriod, the first at the start.
using Trajectory = std::vector<OutputSample>;

/// What the sensors had shown by the start of an episode.
struct StartState {
    struct Reading {
        bool known = false;
        double value = 0;
        double slope = 0;
    };
    std::array<Reading, output::measuredAtStart> motion;
    int gear = 0; ///< 0 if it is not known
};

/// One run of a simulator: from a measured state, on driver inputs alone.
struct Episode {
    std::shared_ptr<const DriverInputs> inputs;
    double start = 0; ///< in the log's time
    int steps = 0;    ///< of outputPeriod
    StartState state;
    double rearGrip = 1; ///< below 1 in a replay that tests the car's margin against a spin
    int log = 0;         ///< which log's road friction and payload apply

    [[nodiscard]] double end() const { return start + steps * outputPeriod; }
};

} // namespace twintrack
