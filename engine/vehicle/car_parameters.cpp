#include "engine/vehicle/car_parameters.h"

#include "engine/core/constants.h"
#include "engine/core/english.h"
#include "engine/vehicle/car_declarations.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

const Declaration& declarationOf(int index) {
    const auto all = carDeclarations();
    return *std::prev(std::upper_bound(all.begin(), all.end(), index,
                                       [](int wanted, const Declaration& next) { return wanted < next.slot; }));
}

double sizeOf(SizeUnit unit, double mass, double length, double radius) {
    switch (unit) {
    case SizeUnit::One:
        return 1;
    case SizeUnit::Length:
        return length;
    case SizeUnit::Mass:
        return mass;
    case SizeUnit::Weight:
        return mass * gravity;
    case SizeUnit::PerWeight:
        return 1 / (mass * gravity);
    case SizeUnit::YawInertia:
        return mass * length * length;
    case SizeUnit::WheelInertia:
        return mass * radius * radius;
    case SizeUnit::WheelTorque:
        return mass * gravity * radius;
    case SizeUnit::PerTorque:
        return 1 / (mass * gravity * radius);
    case SizeUnit::Aerodynamic:
        return mass / length;
    }
    return 1;
}

bool hasEvidence(Evidence evidence, const Wiring& wiring) {
    switch (evidence) {
    case Evidence::Never:
        return false;
    case Evidence::Steering:
        return wiring.steering.has_value();
    case Evidence::Pedals:
        return !wiring.imposesSpeed();
    case Evidence::Brake:
        return !wiring.imposesSpeed() && wiring.brake;
    case Evidence::Road:
        return wiring.road && (wiring.fits(Role::Roll) || wiring.fits(Role::Pitch));
    case Evidence::Vy:
        return wiring.fits(Role::Vy);
    case Evidence::YawRate:
        return wiring.fits(Role::YawRate);
    case Evidence::Ay:
        return wiring.fits(Role::Ay);
    case Evidence::Roll:
        return wiring.fits(Role::Roll);
    case Evidence::Pitch:
        return wiring.fits(Role::Pitch);
    }
    return false;
}

std::string numbered(std::string_view pattern, const Declaration& declaration, int member, char separator) {
    if (declaration.slot == slot::EngineTorque)
        return fmt::format(fmt::runtime(pattern),
                           fmt::format("{}{}{}", member / speedKnots + 1, separator, member % speedKnots + 1));
    return fmt::format(fmt::runtime(pattern), member + 1);
}

void give(Parameter& parameter, std::optional<double> value) {
    if (!value)
        return;
    parameter.value = parameter.prior = *value;
    parameter.lower = std::min(parameter.lower, *value);
    parameter.upper = std::max(parameter.upper, *value);
    parameter.freedom = Freedom::Given;
}

/// An engine whose torque follows the pedal, up to 0.3 g.
void setPlainDriveMap(ParameterTable& table) {
    const double full =
        0.3 * table[slot::Mass].value * gravity * table[slot::WheelRadius].value / table[slot::GearRatio].value;
    const auto set = [&](int index, double value) { table[index].value = table[index].prior = value; };
    for (int column = 0; column < speedKnots; ++column)
        set(slot::SpeedKnot + column, table[slot::EngineSpeedLimit].value * column / (speedKnots - 1));
    for (int row = 0; row < pedalKnots; ++row) {
        set(slot::PedalKnot + row, row / (pedalKnots - 1.0));
        for (int column = 0; column < speedKnots; ++column)
            set(slot::EngineTorque + row * speedKnots + column, full * row / (pedalKnots - 1));
    }
}

} // namespace

ParameterTable carParameters(const VehicleFacts& facts, const Wiring& wiring) {
    const double length = facts.wheelbase;
    const double radius = facts.wheelRadius.value_or(declarationOf(slot::WheelRadius).range.typical * length);
    // 75 kg for each cubed metre of wheelbase is a family car; 0.21 m L² is a usual yaw inertia.
    const double mass = facts.mass.value_or(
        facts.yawInertia ? *facts.yawInertia / (declarationOf(slot::YawInertia).range.typical * length * length)
                         : 75 * std::pow(length, 3));

    ParameterTable table;
    for (const Declaration& declared : carDeclarations()) {
        const double size = sizeOf(declared.sizeUnit, mass, length, radius);
        const Range& range = declared.range;
        for (int member = 0; member < declared.count; ++member)
            table.push_back({.name = numbered(declared.name, declared, member, '_'),
                             .label = numbered(declared.label, declared, member, ','),
                             .unit = std::string(declared.unit),
                             .definition = std::string(declared.definition),
                             .section = declared.section,
                             .value = range.typical * size,
                             .lower = range.lower * size,
                             .upper = range.upper * size,
                             .prior = range.typical * size,
                             .spread = range.logarithmic ? range.spread : range.spread * size,
                             .logarithmic = range.logarithmic,
                             .freedom = hasEvidence(declared.evidence, wiring) ? Freedom::Free : Freedom::Assumed,
                             .term = declared.term,
                             .valueWhenOff = declared.valueWhenOff * size});
    }

    give(table[slot::Wheelbase], length);
    give(table[slot::Mass], facts.mass);
    give(table[slot::Lf], facts.lf);
    give(table[slot::YawInertia], facts.yawInertia);
    give(table[slot::Track], facts.track);
    give(table[slot::CgHeight], facts.cgHeight);
    give(table[slot::WheelRadius], facts.wheelRadius);
    give(table[slot::SteeringRatio], facts.steeringRatio);
    if (facts.drivenAxle == DrivenAxle::Both)
        table[slot::DriveShareFront].spread /= 3;
    else if (facts.drivenAxle)
        give(table[slot::DriveShareFront], facts.drivenAxle == DrivenAxle::Front ? 1 : 0);

    // Tyres are sized for their load.
    const double frontShare = 1 - table[slot::Lf].value / length;
    for (const int axle : {frontAxle, rearAxle}) {
        Parameter& stiffness = table[slot::TyreStiffnessFront + axle];
        stiffness.value = stiffness.prior *= 2 * (axle == frontAxle ? frontShare : 1 - frontShare);
    }
    // The two axles have much the same rubber on the same road.
    for (const int front :
         {slot::FrictionFront, slot::TyreShapeFront, slot::TyreCurvatureFront, slot::TyreSofteningFront,
          slot::RelaxationFront, slot::TyreStiffnessFront, slot::DownforceFront})
        for (const int axle : {frontAxle, rearAxle})
            table[front + axle].kinship = {front, {axle * (front == slot::FrictionFront ? 0.15 : 0.45), 0}};
    setPlainDriveMap(table);

    // Of two parameters that no log can tell apart, one stays where convention puts it.
    const auto assume = [&](int index) {
        if (table[index].freedom == Freedom::Free)
            table[index].freedom = Freedom::Assumed;
    };
    assume(wiring.steering == Role::SteeringWheel && !facts.steeringRatio ? slot::SteerGain : slot::SteeringRatio);
    return table;
}

bool isInUse(int index, const Wiring& wiring, std::span<const double> values) {
    if (index >= slot::Count)
        return true;
    const Declaration& declared = declarationOf(index);
    const int member = index - declared.slot;
    const double gears = values[slot::GearCount];
    const bool pedals = !wiring.imposesSpeed();
    switch (declared.slot) {
    case slot::SteeringRatio:
        return wiring.steering == Role::SteeringWheel;
    case slot::BrakePressureReference:
        return pedals && wiring.brake == Role::BrakePressure;
    case slot::GearRatio:
        return pedals && member < gears;
    case slot::UpshiftSpeed:
    case slot::DownshiftSpeed:
        return pedals && member < gears - 1;
    case slot::ShiftTime:
    case slot::ShiftDip:
    case slot::ShiftSpin:
    case slot::UpshiftPedalGain:
    case slot::DownshiftPedalGain:
        return pedals && gears > 1;
    case slot::DriveShareFront:
    case slot::DifferentialBias:
    case slot::BrakeShareFront:
        return true;
    default:
        return pedals || (declared.section != Section::Powertrain && declared.section != Section::DriveMap &&
                          declared.section != Section::Brakes);
    }
}

bool scalesWithMass(int index) {
    return index < slot::Count &&
           sizeOf(declarationOf(index).sizeUnit, 2, 1, 1) != sizeOf(declarationOf(index).sizeUnit, 1, 1, 1);
}

double similarityUnit(int index, std::span<const double> values) {
    return sizeOf(declarationOf(index).sizeUnit, values[slot::Mass], values[slot::Wheelbase],
                  values[slot::WheelRadius]);
}

void addConditionsOfLog(ParameterTable& table, const std::string& logName, Freedom freedom) {
    for (const int common : {slot::RoadFriction, slot::Payload}) {
        Parameter own = table[common];
        own.name += ":" + logName;
        own.label =
            common == slot::RoadFriction ? english("Road friction in {}", logName) : english("Payload in {}", logName);
        own.definition = english("{}, in this log alone", own.definition);
        own.term = common == slot::RoadFriction ? Term::FrictionByLog : Term::PayloadByLog;
        own.value = own.prior = own.valueWhenOff = common == slot::RoadFriction ? 1 : 0;
        own.freedom = freedom;
        table.push_back(own);
    }
}

Constants<double> constantsIn(const Episode& episode, std::span<const double> values) {
    const int log = episode.log;
    Constants<double> constants;
    std::copy_n(values.begin(), slot::Count, constants.begin());
    constants[slot::FrictionRear] *= episode.rearGrip;
    if (conditionSlot(log, 1) < std::ssize(values)) {
        constants[slot::RoadFriction] *= values[conditionSlot(log, 0)];
        constants[slot::Payload] += values[conditionSlot(log, 1)];
    }
    return constants;
}

} // namespace twintrack
