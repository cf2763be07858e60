#pragma once

#include "engine/core/json_fwd.h"
#include "engine/vehicle/parameter.h"

#include <map>

namespace twintrack {

enum class Method : std::uint8_t { Pipeline, Direct, Pinn };

template <>
struct Names<Method> {
    static constexpr std::array names{"pipeline", "direct", "pinn"};
};

/// Every choice that, with the logs and the vehicle's facts, decides a calibration's result.
struct CalibrationSettings {
    Method method = Method::Pipeline;
    std::string simulator = "auto"; ///< auto, full or single-track
    std::string baselineVehicle;    ///< a virtual vehicle's name; empty picks the most similar
    std::uint32_t seed = 1;
    std::map<std::string, bool> forcedTerms;             ///< by name; cross-validation decides the rest
    std::map<std::string, ParameterEdit> parameterEdits; ///< by name

    bool operator==(const CalibrationSettings&) const = default;
};

void to_json(Json& json, const CalibrationSettings& settings);
void from_json(const Json& json, CalibrationSettings& settings);

} // namespace twintrack
