#pragma once

#include "engine/core/json_fwd.h"
#include "engine/core/names.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace twintrack {

enum class DrivenAxle : std::uint8_t { Front, Rear, Both };

template <>
struct Names<DrivenAxle> {
    static constexpr std::array names{"front", "rear", "both"};
};

/// What the engineer knows of the vehicle, in SI: the content of vehicle.json. What is given stays fixed.
struct VehicleFacts {
    std::string name;
    double wheelbase = 0; ///< 0 until it is entered
    std::optional<double> mass;
    std::optional<double> lf;
    std::optional<double> yawInertia;
    std::optional<double> track;
    std::optional<double> cgHeight;
    std::optional<double> wheelRadius;
    std::optional<double> steeringRatio;
    std::optional<DrivenAxle> drivenAxle;

    bool operator==(const VehicleFacts&) const = default;
};

/// Throws InputError naming the field, its value and the rule, if no vehicle could be like this.
void validate(const VehicleFacts& facts);

/// Reads and validates a vehicle.json.
VehicleFacts readVehicleFacts(const std::filesystem::path& file);

void to_json(Json& json, const VehicleFacts& facts);
void from_json(const Json& json, VehicleFacts& facts);

} // namespace twintrack
