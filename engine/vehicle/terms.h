#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace twintrack {

/// The optional parts of the car models. Switched off, a term's parameters take values at which it has no effect.
enum class Term : std::uint8_t {
    DriveMap,
    Gearbox,
    ShiftByPedal,
    ShiftInterruption,
    ShiftBySpin,
    TorqueConverter,
    RevLimiter,
    EngineInertia,
    Differential,
    ThrottleDelay,
    BrakeCurve,
    BrakeDelay,
    SteeringOffset,
    SteeringGain,
    SteeringCurve,
    SteeringCompliance,
    SteeringDelay,
    TyreSoftening,
    LoadTransfer,
    CombinedSlip,
    Relaxation,
    Downforce,
    RollCoupling,
    TorqueReaction,
    LeverArm,
    SensorPlace,
    Misalignment,
    SensorBias,
    VxLag,
    VyLag,
    YawRateLag,
    BodySensorLag,
    FrictionByLog,
    PayloadByLog,
};

struct TermInfo {
    Term term;
    std::string_view name;
    std::string_view label;
    /// Every vehicle has it, so it stays on unless cross-validation shows that it harms.
    bool universal = false;
};

inline constexpr auto termTable = std::to_array<TermInfo>({
    {Term::DriveMap, "drive_map", "Drive map over pedal and engine speed", true},
    {Term::Gearbox, "gearbox", "Gearbox with shift logic"},
    {Term::ShiftByPedal, "shift_by_pedal", "Shift points that rise with the pedal"},
    {Term::ShiftInterruption, "shift_interruption", "Loss of drive during a shift"},
    {Term::ShiftBySpin, "shift_by_spin", "Upshifts brought on by wheel spin"},
    {Term::TorqueConverter, "torque_converter", "Torque converter"},
    {Term::RevLimiter, "rev_limiter", "Rev limiter"},
    {Term::EngineInertia, "engine_inertia", "Engine inertia"},
    {Term::Differential, "differential", "Torque-biasing differential"},
    {Term::ThrottleDelay, "throttle_delay", "Throttle delay and lag"},
    {Term::BrakeCurve, "brake_curve", "Brake curve"},
    {Term::BrakeDelay, "brake_delay", "Brake delay and lag"},
    {Term::SteeringOffset, "steering_offset", "Steering offset"},
    {Term::SteeringGain, "steering_gain", "Steering gain"},
    {Term::SteeringCurve, "steering_curve", "Progressive or uneven steering"},
    {Term::SteeringCompliance, "steering_compliance", "Steering compliance"},
    {Term::SteeringDelay, "steering_delay", "Steering delay and lag"},
    {Term::TyreSoftening, "tyre_softening", "Tyres that soften from the first slip on"},
    {Term::LoadTransfer, "load_transfer", "Load transfer", true},
    {Term::CombinedSlip, "combined_slip", "Combined slip", true},
    {Term::Relaxation, "relaxation", "Tyre relaxation", true},
    {Term::Downforce, "downforce", "Downforce"},
    {Term::RollCoupling, "roll_coupling", "Roll steer and roll arm"},
    {Term::TorqueReaction, "torque_reaction", "Roll and squat from drive torque"},
    {Term::LeverArm, "lever_arm", "Sensor ahead of the centre of gravity"},
    {Term::SensorPlace, "sensor_place", "Sensor beside or above the centre of gravity"},
    {Term::Misalignment, "misalignment", "Sensor misalignment"},
    {Term::SensorBias, "sensor_bias", "Yaw rate bias"},
    {Term::VxLag, "vx_lag", "Lag or clock skew of vx"},
    {Term::VyLag, "vy_lag", "Lag or clock skew of vy"},
    {Term::YawRateLag, "yaw_rate_lag", "Lag or clock skew of yaw rate"},
    {Term::BodySensorLag, "body_sensor_lag", "Lag or clock skew of ay and roll"},
    {Term::FrictionByLog, "friction_by_log", "Road friction of each log"},
    {Term::PayloadByLog, "payload_by_log", "Payload of each log"},
});

constexpr const TermInfo& infoOf(Term term) {
    return termTable.at(static_cast<std::size_t>(term));
}

constexpr std::optional<Term> findTerm(std::string_view name) {
    for (const TermInfo& info : termTable)
        if (info.name == name)
            return info.term;
    return std::nullopt;
}

} // namespace twintrack
