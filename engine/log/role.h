#pragma once

#include "engine/core/names.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace twintrack {

/// What a channel means. SI, in ISO 8855 axes: x forward, y left, z up.
enum class Role : std::uint8_t {
    Throttle,
    Brake,
    BrakePressure,
    Steer,
    SteeringWheel,
    DriveSpeed,
    RoadGrade,
    RoadBank,
    Vx,
    Vy,
    YawRate,
    Ax,
    Ay,
    Roll,
    Pitch,
    X,
    Y,
    Yaw,
    Sideslip,
    Latitude,
    Longitude,
    Gear,
    EngineSpeed,
    DriveTorque,
    BrakeTorque,
    WheelSpeedFl,
    WheelSpeedFr,
    WheelSpeedRl,
    WheelSpeedRr,
};

enum class RoleKind : std::uint8_t { DriverInput, RoadInput, Motion, Aid };

struct RoleInfo {
    Role role;
    std::string_view name;
    std::string_view unit;
    RoleKind kind;
    std::string_view meaning;
};

inline constexpr auto roleTable = std::to_array<RoleInfo>({
    {Role::Throttle, "throttle", "-", RoleKind::DriverInput, "Throttle pedal, 0 to 1"},
    {Role::Brake, "brake", "-", RoleKind::DriverInput, "Brake pedal, 0 to 1"},
    {Role::BrakePressure, "brake_pressure", "Pa", RoleKind::DriverInput, "Brake line pressure"},
    {Role::Steer, "steer", "rad", RoleKind::DriverInput, "Road wheel angle, positive to the left"},
    {Role::SteeringWheel, "steering_wheel", "rad", RoleKind::DriverInput, "Hand wheel angle, positive to the left"},
    {Role::DriveSpeed, "drive_speed", "m/s", RoleKind::DriverInput, "Rolling speed of the driven wheel"},
    {Role::RoadGrade, "road_grade", "rad", RoleKind::RoadInput, "Road slope, positive uphill"},
    {Role::RoadBank, "road_bank", "rad", RoleKind::RoadInput, "Road bank, positive with the left side higher"},
    {Role::Vx, "vx", "m/s", RoleKind::Motion, "Forward speed"},
    {Role::Vy, "vy", "m/s", RoleKind::Motion, "Sideways speed, positive to the left"},
    {Role::YawRate, "yaw_rate", "rad/s", RoleKind::Motion, "Yaw rate, positive in a left turn"},
    {Role::Ax, "ax", "m/s^2", RoleKind::Motion, "Forward acceleration, without gravity"},
    {Role::Ay, "ay", "m/s^2", RoleKind::Motion, "Sideways acceleration, without gravity, positive to the left"},
    {Role::Roll, "roll", "rad", RoleKind::Motion, "Body roll, positive in a left turn"},
    {Role::Pitch, "pitch", "rad", RoleKind::Motion, "Body pitch, positive nose down"},
    {Role::X, "x", "m", RoleKind::Motion, "Position on the ground"},
    {Role::Y, "y", "m", RoleKind::Motion, "Position on the ground, to the left of x"},
    {Role::Yaw, "yaw", "rad", RoleKind::Motion, "Heading, from x towards y"},
    {Role::Sideslip, "sideslip", "rad", RoleKind::Motion, "Sideslip angle, atan(vy / vx)"},
    {Role::Latitude, "latitude", "rad", RoleKind::Motion, "Latitude, positive north"},
    {Role::Longitude, "longitude", "rad", RoleKind::Motion, "Longitude, positive east"},
    {Role::Gear, "gear", "-", RoleKind::Aid, "Gear: -1 in reverse, 0 in neutral"},
    {Role::EngineSpeed, "engine_speed", "rad/s", RoleKind::Aid, "Engine speed"},
    {Role::DriveTorque, "drive_torque", "N*m", RoleKind::Aid, "Drive torque, summed over the wheels"},
    {Role::BrakeTorque, "brake_torque", "N*m", RoleKind::Aid, "Brake torque, summed over the wheels"},
    {Role::WheelSpeedFl, "wheel_speed_fl", "m/s", RoleKind::Aid, "Rolling speed of the front left wheel"},
    {Role::WheelSpeedFr, "wheel_speed_fr", "m/s", RoleKind::Aid, "Rolling speed of the front right wheel"},
    {Role::WheelSpeedRl, "wheel_speed_rl", "m/s", RoleKind::Aid, "Rolling speed of the rear left wheel"},
    {Role::WheelSpeedRr, "wheel_speed_rr", "m/s", RoleKind::Aid, "Rolling speed of the rear right wheel"},
});

constexpr const RoleInfo& infoOf(Role role) {
    return roleTable.at(static_cast<std::size_t>(role));
}

template <>
struct Names<Role> {
    static constexpr auto names = [] {
        std::array<std::string_view, roleTable.size()> words;
        for (const RoleInfo& info : roleTable)
            words.at(static_cast<std::size_t>(info.role)) = info.name;
        return words;
    }();
};

constexpr std::optional<Role> findRole(std::string_view name) {
    for (const RoleInfo& info : roleTable)
        if (info.name == name)
            return info.role;
    return std::nullopt;
}

} // namespace twintrack
