#pragma once

#include "engine/evaluation/drive.h"
#include "engine/vehicle/lab/parameters.h"

#include <map>

namespace twintrack::lab {

inline constexpr std::array velocityRoles{Role::Vx, Role::Vy, Role::YawRate};
inline constexpr std::array poseRoles{Role::X, Role::Y, Role::Yaw};

/// The best knowledge of how a vehicle moved, to score against and never to start from: a velocity that comes from the
/// pose is taken from both sides of its moment.
class MeasuredMotion {
public:
    explicit MeasuredMotion(std::shared_ptr<const Drive> drive);

    /// For a velocity or a part of the pose. NaN where it is masked, missing or was not logged.
    [[nodiscard]] double at(Role role, double moment) const;
    [[nodiscard]] Triple<double> at(const std::array<Role, 3>& roles, double moment) const;

private:
    struct Trusted {
        Channel channel;
        double longestPause = 0;
    };

    std::shared_ptr<const Drive> drive_;
    std::map<Role, Trusted> channels_;
};

Extremes extremesOf(std::span<const std::shared_ptr<const Drive>> drives);

} // namespace twintrack::lab
