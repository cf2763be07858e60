#include "engine/vehicle/lab/parameters.h"

#include "engine/core/constants.h"

namespace twintrack::lab {
namespace {

/// When a model reads a constant.
enum class Need : std::uint8_t { Always, HandWheel, WheelSpeed, Forces, Body, Saturation, Pedals, Brake };

struct LabDeclaration {
    double Vehicle::* member;
    const char* name;
    const char* label;
    const char* unit;
    Section section;
    Need need;
    const char* definition;
    std::optional<Term> term;
};

constexpr auto labDeclarations = std::to_array<LabDeclaration>({
    {&Vehicle::wheelbase, "wheelbase", "Wheelbase", "m", Section::Body, Need::Always,
     "From the steered to the fixed axle"},
    {&Vehicle::mass, "mass", "Mass", "kg", Section::Body, Need::Forces, "With its load"},
    {&Vehicle::lf, "lf", "Centre of gravity behind the front axle", "m", Section::Body, Need::Body,
     "Along the vehicle"},
    {&Vehicle::yawInertia, "yaw_inertia", "Yaw inertia", "kg*m^2", Section::Body, Need::Body,
     "About the centre of gravity"},
    {&Vehicle::corneringStiffnessFront, "cornering_stiffness_front", "Front cornering stiffness", "N/rad",
     Section::Tyres, Need::Body, "The axle's side force per slip angle"},
    {&Vehicle::corneringStiffnessRear, "cornering_stiffness_rear", "Rear cornering stiffness", "N/rad", Section::Tyres,
     Need::Body, "The axle's side force per slip angle"},
    {&Vehicle::sideForceLimitFront, "side_force_limit_front", "Front side force limit", "N", Section::Tyres,
     Need::Saturation, "Where the axle's side force stops rising"},
    {&Vehicle::sideForceLimitRear, "side_force_limit_rear", "Rear side force limit", "N", Section::Tyres,
     Need::Saturation, "Where the axle's side force stops rising"},
    {&Vehicle::creepSpeed, "creep_speed", "Creep speed", "m/s", Section::Tyres, Need::Body,
     "Added to the rolling speed in a slip angle"},
    {&Vehicle::steeringRatio, "steering_ratio", "Steering ratio", "-", Section::Steering, Need::HandWheel,
     "Hand wheel angle over road wheel angle"},
    {&Vehicle::steeringGain, "steering_gain", "Steering gain", "-", Section::Steering, Need::Always,
     "The wheel's angle over the logged one", Term::SteeringGain},
    {&Vehicle::steeringOffset, "steering_offset", "Steering offset", "rad", Section::Steering, Need::Always,
     "The wheel's angle when zero is logged", Term::SteeringOffset},
    {&Vehicle::steeringLag, "steering_lag", "Steering lag", "s", Section::Steering, Need::Always,
     "The steering actuator's time constant", Term::SteeringDelay},
    {&Vehicle::frontDriveShare, "front_drive_share", "Front share of the drive", "-", Section::Powertrain, Need::Always,
     "1 if the steered wheel is driven, 0 if the fixed axle is"},
    {&Vehicle::speedGain, "speed_gain", "Wheel speed gain", "-", Section::Powertrain, Need::WheelSpeed,
     "The true rolling speed over the logged one, as from a worn wheel"},
    {&Vehicle::driveLag, "drive_lag", "Drive lag", "s", Section::Powertrain, Need::Always, "The drive's time constant",
     Term::ThrottleDelay},
    {&Vehicle::freeSpeed, "free_speed", "Free speed", "m/s", Section::Powertrain, Need::Pedals,
     "Where the drive force ends at full throttle"},
    {&Vehicle::driveSlope, "drive_slope", "Drive force per speed", "N*s/m", Section::Powertrain, Need::Forces,
     "Per m/s by which the wheel is slower than it is asked to be"},
    {&Vehicle::driveForceLimit, "drive_force_limit", "Drive force limit", "N", Section::Powertrain, Need::Forces,
     "The most that the driven wheel pushes"},
    {&Vehicle::linearDrag, "linear_drag", "Linear drag", "N*s/m", Section::Powertrain, Need::Pedals, "Force per speed"},
    {&Vehicle::quadraticDrag, "quadratic_drag", "Quadratic drag", "N*s^2/m^2", Section::Powertrain, Need::Pedals,
     "Force per squared speed; negative where drag levels off"},
    {&Vehicle::brakeSlope, "brake_slope", "Brake force per speed", "N*s/m", Section::Brakes, Need::Brake,
     "Near rest, for each unit of the brake input"},
    {&Vehicle::brakeForce, "brake_force", "Brake force", "N", Section::Brakes, Need::Brake,
     "At speed, for each unit of the brake input"},
    {&Vehicle::brakeForceLimit, "brake_force_limit", "Brake force limit", "N", Section::Brakes, Need::Brake,
     "The most that the brakes hold"},
    {&Vehicle::sensorAhead, "sensor_ahead", "Sensor ahead of the rear axle", "m", Section::Sensors, Need::Always,
     "The point whose motion is logged"},
    {&Vehicle::sensorLeft, "sensor_left", "Sensor left of the centre line", "m", Section::Sensors, Need::Always,
     "The point whose motion is logged", Term::SensorPlace},
    {&Vehicle::sensorYaw, "sensor_yaw", "Sensor misalignment", "rad", Section::Sensors, Need::Always,
     "Positive if the sensor points to the left", Term::Misalignment},
});

/// A table under construction.
class Priors {
public:
    Priors() {
        for (const LabDeclaration& declared : labDeclarations)
            table.push_back({.name = declared.name,
                             .label = declared.label,
                             .unit = declared.unit,
                             .definition = declared.definition,
                             .section = declared.section,
                             .term = declared.term,
                             .valueWhenOff = Vehicle().*declared.member});
    }

    Parameter& operator[](double Vehicle::* member) {
        return table[std::ranges::find(labDeclarations, member, &LabDeclaration::member) - labDeclarations.begin()];
    }

    /// `spread` is in the logarithm, and the bounds are four spreads away.
    void byRatio(double Vehicle::* member, double value, double spread) {
        within(member, value, spread, value * std::exp(-4 * spread), value * std::exp(4 * spread));
        (*this)[member].logarithmic = true;
    }

    void within(double Vehicle::* member, double value, double spread, double lower, double upper) {
        Parameter& parameter = (*this)[member];
        parameter.value = parameter.prior = value;
        parameter.spread = spread;
        parameter.lower = lower;
        parameter.upper = upper;
        parameter.freedom = Freedom::Free;
    }

    void fix(double Vehicle::* member, std::optional<double> given, Freedom otherwise) {
        (*this)[member].freedom = given ? Freedom::Given : otherwise;
        if (given)
            applyEdit((*this)[member], {.value = given});
    }

    void addDelay(const char* name, const char* label, const char* definition, Term term) {
        table.push_back(
            {name, label, "s", definition, Section::Sensors, 0, -1, 1, 0, 0.1, false, Freedom::Assumed, term});
    }

    ParameterTable table;
};

void expectChassis(Priors& priors, const VehicleFacts& facts, double mass, const Extremes& extremes) {
    const double length = facts.wheelbase;
    const double lf = facts.lf.value_or(length / 2);
    const double weight = mass * gravity;
    const double grip = std::clamp(extremes.lateralAcceleration / gravity, 0.2, 3.0);
    priors.byRatio(&Vehicle::wheelbase, length, 0.1);
    priors.byRatio(&Vehicle::mass, mass, 1);
    priors.within(&Vehicle::lf, lf, 0.2 * length, 0.05 * length, 0.95 * length);
    priors.byRatio(&Vehicle::yawInertia, mass * lf * (length - lf), 0.6);
    priors.byRatio(&Vehicle::corneringStiffnessFront, 8 * weight * (1 - lf / length), 1);
    priors.byRatio(&Vehicle::corneringStiffnessRear, 10 * weight * lf / length, 1);
    priors.byRatio(&Vehicle::sideForceLimitFront, 2.5 * grip * weight * (1 - lf / length), 0.8);
    priors.byRatio(&Vehicle::sideForceLimitRear, 3 * grip * weight * lf / length, 0.8);
    priors.byRatio(&Vehicle::creepSpeed, std::min(0.5, extremes.speed / 2), 0.7);
    priors.within(&Vehicle::sensorAhead, length - lf, 0.5 * length, -3 * length, 3 * length);
    priors.within(&Vehicle::sensorLeft, 0, 0.1 * length, -2 * length, 2 * length);
    priors.within(&Vehicle::sensorYaw, 0, 0.03, -0.3, 0.3);
    priors.fix(&Vehicle::wheelbase, length, Freedom::Given);
    priors.fix(&Vehicle::mass, facts.mass, Freedom::Assumed);
    priors.fix(&Vehicle::lf, facts.lf, Freedom::Free);
    priors.fix(&Vehicle::yawInertia, facts.yawInertia, Freedom::Free);
}

void expectSteering(Priors& priors, const VehicleFacts& facts, const Wiring& wiring) {
    const bool handWheel = wiring.steering == Role::SteeringWheel;
    priors.byRatio(&Vehicle::steeringRatio, handWheel ? 12 : 1, 0.8);
    priors.fix(&Vehicle::steeringRatio, facts.steeringRatio, Freedom::Free);
    priors.byRatio(&Vehicle::steeringGain, 1, 0.15);
    if (handWheel && !facts.steeringRatio)
        priors.fix(&Vehicle::steeringGain, {}, Freedom::Assumed);
    priors.within(&Vehicle::steeringOffset, 0, 0.03, -0.3, 0.3);
    priors.within(&Vehicle::steeringLag, 0.05, 0.2, 0, 1);
}

void expectDrive(Priors& priors, const VehicleFacts& facts, const Wiring& wiring, double mass, const Extremes& seen) {
    const DrivenAxle axle = wiring.speed == Role::Vx ? DrivenAxle::Rear : facts.drivenAxle.value_or(DrivenAxle::Front);
    priors.within(&Vehicle::frontDriveShare,
                  axle == DrivenAxle::Front  ? 1
                  : axle == DrivenAxle::Both ? 0.5
                                             : 0,
                  1, 0, 1);
    priors[&Vehicle::frontDriveShare].freedom = wiring.speed == Role::Vx ? Freedom::Assumed
                                                : facts.drivenAxle       ? Freedom::Given
                                                                         : Freedom::Free;
    priors.byRatio(&Vehicle::speedGain, 1, 0.15);
    priors.within(&Vehicle::driveLag, wiring.imposesSpeed() ? 0 : 0.05, 0.2, 0, 1);

    constexpr double gripTime = 0.01; // s, in which a vehicle takes the speed of its driven wheel
    const double push = mass * seen.acceleration;
    const double stop = mass * seen.deceleration;
    priors.byRatio(&Vehicle::freeSpeed, 1.2 * seen.speed / seen.throttle, 1);
    priors.byRatio(&Vehicle::driveSlope, wiring.imposesSpeed() ? mass / gripTime : 1.5 * push / seen.speed, 1);
    priors.byRatio(&Vehicle::driveForceLimit, wiring.imposesSpeed() ? 2 * std::max({push, stop, mass}) : push, 1);
    priors.byRatio(&Vehicle::linearDrag, 0.1 * push / seen.speed, 1.5);
    const double quadratic = push / (seen.speed * seen.speed);
    priors.within(&Vehicle::quadraticDrag, 0, 0.3 * quadratic, -2 * quadratic, 5 * quadratic);
    priors.byRatio(&Vehicle::brakeSlope, 3 * stop / seen.speed / seen.brake, 1.5);
    priors.byRatio(&Vehicle::brakeForce, stop / seen.brake, 1);
    priors.byRatio(&Vehicle::brakeForceLimit, 0.9 * stop, 1);
    if (wiring.speed == Role::Vx) // it is the vehicle's own speed, so nothing lies between
        for (const auto member :
             {&Vehicle::speedGain, &Vehicle::driveLag, &Vehicle::driveSlope, &Vehicle::driveForceLimit})
            priors.fix(member, {}, Freedom::Assumed);
}

} // namespace

ParameterTable parametersOf(Kind kind, const VehicleFacts& facts, const Wiring& wiring, const Extremes& extremes) {
    const double mass = facts.mass.value_or(250 * facts.wheelbase * facts.wheelbase);
    Priors priors;
    expectChassis(priors, facts, mass, extremes);
    expectSteering(priors, facts, wiring);
    expectDrive(priors, facts, wiring, mass, extremes);
    for (std::size_t index = 0; index < priors.table.size(); ++index)
        if (!isRead(index, kind, wiring) && priors.table[index].freedom == Freedom::Free)
            priors.table[index].freedom = Freedom::Assumed;
    priors.addDelay("steering_delay", "Steering delay", "Negative if the steering is logged late", Term::SteeringDelay);
    priors.addDelay("drive_delay", "Drive delay", "Negative if the pedals or the wheel's speed are logged late",
                    Term::ThrottleDelay);
    return priors.table;
}

bool isRead(std::size_t index, Kind kind, const Wiring& wiring) {
    switch (index < labDeclarations.size() ? labDeclarations[index].need : Need::Always) {
    case Need::HandWheel:
        return wiring.steering == Role::SteeringWheel;
    case Need::WheelSpeed:
        return wiring.imposesSpeed();
    case Need::Forces:
        return kind != Kind::Kinematic || !wiring.imposesSpeed();
    case Need::Body:
        return kind != Kind::Kinematic;
    case Need::Saturation:
        return kind == Kind::NewtonEuler;
    case Need::Pedals:
        return !wiring.imposesSpeed();
    case Need::Brake:
        return wiring.brake.has_value();
    default:
        return true;
    }
}

bool isPerMass(std::size_t index) {
    const std::string_view unit = index < labDeclarations.size() ? labDeclarations[index].unit : "";
    return unit.starts_with("N") || unit.starts_with("kg");
}

Vehicle vehicleOf(std::span<const double> values, bool pedals) {
    Vehicle vehicle{.pedals = pedals};
    for (std::size_t index = 0; index < labDeclarations.size(); ++index)
        vehicle.*labDeclarations[index].member = values[index];
    return vehicle;
}

Delays delaysOf(std::span<const double> values) {
    const std::span<const double> own = values.subspan(labDeclarations.size());
    return {own[0], own[1]};
}

std::vector<VehicleField> vehicleFields() {
    std::vector<VehicleField> fields;
    fields.reserve(labDeclarations.size());
    for (const LabDeclaration& declared : labDeclarations)
        fields.push_back({declared.name, declared.member});
    return fields;
}

} // namespace twintrack::lab
