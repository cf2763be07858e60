#pragma once

#include <array>
#include <cstddef>

namespace twintrack {

inline constexpr int maxGears = 10;
inline constexpr int pedalKnots = 8;
inline constexpr int speedKnots = 6;

/// Where each constant of the built-in car models stands in a vector of values. car_parameters.cpp defines them.
/// A slot named for the front axle is followed by the rear's, and a series by its further members.
namespace slot {
enum Slot : int {
    Mass,
    Wheelbase,
    Lf,
    YawInertia,
    Track,
    CgHeight,
    WheelRadius,
    WheelInertia,
    Drag,
    RollingResistance,
    DownforceFront,
    DownforceRear,
    TyreStiffnessFront,
    TyreStiffnessRear,
    FrictionFront,
    FrictionRear,
    TyreShapeFront,
    TyreShapeRear,
    TyreCurvatureFront,
    TyreCurvatureRear,
    TyreSofteningFront,
    TyreSofteningRear,
    RelaxationFront,
    RelaxationRear,
    StiffnessLoadSensitivity,
    FrictionLoadSensitivity,
    LongitudinalFriction,
    SlipStiffness,
    CombinedSlipLateral,
    CombinedSlipLongitudinal,
    GripLimit,
    SteeringRatio,
    SteerGain,
    SteerCubic,
    SteerAsymmetry,
    SteerOffset,
    SteerCompliance,
    SteerDelay,
    SteerLag,
    RollCompliance,
    RollFrequency,
    RollDamping,
    RollShareFront,
    RollArm,
    RollSteerFront,
    RollSteerRear,
    TorqueRoll,
    PitchCompliance,
    PitchFrequency,
    PitchDamping,
    AntiSquat,
    HeaveFrequency,
    HeaveDamping,
    DriveShareFront,
    DifferentialBias,
    DriveScale,
    ThrottleDelay,
    ThrottleLag,
    EngineInertia,
    EngineSpeedLimit,
    LimiterCut,
    ConverterSlip,
    ConverterTorqueRatio,
    GearCount,
    ShiftTime,
    ShiftDip,
    UpshiftPedalGain,
    DownshiftPedalGain,
    ShiftSpin,
    GearRatio,
    UpshiftSpeed = GearRatio + maxGears,
    DownshiftSpeed = UpshiftSpeed + maxGears - 1,
    PedalKnot = DownshiftSpeed + maxGears - 1,
    SpeedKnot = PedalKnot + pedalKnots,
    EngineTorque = SpeedKnot + speedKnots, ///< by pedal knot, then by speed knot
    BrakeForce = EngineTorque + pedalKnots * speedKnots,
    BrakeCurve,
    BrakeShareFront,
    BrakePressureReference,
    BrakeDelay,
    BrakeLag,
    SensorX,
    SensorY,
    SensorZ,
    SensorYaw,
    YawRateBias,
    AyBias,
    RollOffset,
    PitchOffset,
    SensorRoadShare,
    VxLag,
    VyLag,
    YawRateLag,
    AyLag,
    RollLag,
    RoadFriction,
    Payload,
    LeftFrictionShare,
    Count,
};
} // namespace slot

/// The constants of one car, in the number type that it is simulated in.
template <class T>
using Constants = std::array<T, slot::Count>;

/// Axles are indexed 0 and 1, so that they can be added to a slot.
inline constexpr int frontAxle = 0;
inline constexpr int rearAxle = 1;

} // namespace twintrack
