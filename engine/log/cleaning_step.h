#pragma once

#include "engine/core/json_fwd.h"
#include "engine/log/log.h"

namespace twintrack {

enum class StepKind : std::uint8_t {
    Despike,
    LowPass,
    ZeroAtStandstill,
    TimeShift,
    MoveToCentre,
    VelocitiesFromPose,
    Resample
};

template <>
struct Names<StepKind> {
    static constexpr std::array names{"despike",    "low_pass",       "zero_at_standstill",
                                      "time_shift", "move_to_centre", "velocities_from_pose",
                                      "resample"};
};

/// One change to a mapped log. Steps are kept as a list and applied in order, so any of them can be taken back.
struct CleaningStep {
    StepKind kind = StepKind::Despike;
    std::optional<Role> channel; ///< empty: every channel that the step suits
    double frequency = 0;        ///< Hz: the cut-off of LowPass, or the rate of Resample
    double shift = 0;            ///< seconds added to the channel's time by TimeShift
    /// MoveToCentre: where the sensor is from the centre of gravity, in metres forward, left and up.
    std::array<double, 3> sensor{};

    bool operator==(const CleaningStep&) const = default;
};

void to_json(Json& json, const CleaningStep& step);
void from_json(const Json& json, CleaningStep& step);

/// Throws InputError, naming the cause, if the log lacks what the step needs.
Log applyStep(Log log, const CleaningStep& step);

} // namespace twintrack
