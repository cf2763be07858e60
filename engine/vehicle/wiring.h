#pragma once

#include "engine/log/role.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace twintrack {

/// Which of a log's channels drive a simulator, and which of its outputs were fitted.
struct Wiring {
    Role speed = Role::Throttle;  ///< Throttle, or Vx or DriveSpeed where the logged speed is imposed
    std::optional<Role> brake;    ///< Brake or BrakePressure
    std::optional<Role> steering; ///< Steer or SteeringWheel; without one, only vx is simulated
    bool road = false;            ///< road_grade or road_bank was logged
    bool gearsAsLogged = false;   ///< the model numbers its gears as the gear channel does
    std::vector<Role> outputs;    ///< the motion that the fit compared with the logs

    [[nodiscard]] bool imposesSpeed() const { return speed != Role::Throttle; }
    [[nodiscard]] bool fits(Role role) const {
        return std::find(outputs.begin(), outputs.end(), role) != outputs.end();
    }
    bool operator==(const Wiring&) const = default;
};

} // namespace twintrack
