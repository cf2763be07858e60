#pragma once

#include "engine/vehicle/car_slots.h"
#include "engine/vehicle/episode.h"
#include "engine/vehicle/parameter.h"
#include "engine/vehicle/vehicle_facts.h"
#include "engine/vehicle/wiring.h"

#include <span>

namespace twintrack {

/// The parameters of the built-in car models, in slot order, at the values typical of a vehicle of this size. Those in
/// `facts` are Given, those that logs of this wiring can tell about are Free, and the rest are Assumed. The powertrain
/// has one gear.
ParameterTable carParameters(const VehicleFacts& facts, const Wiring& wiring);

/// Whether the value of this slot has any effect on a car with this wiring and these values.
bool isInUse(int index, const Wiring& wiring, std::span<const double> values);

/// Whether the slot's value grows in proportion with the mass, for the same motion.
bool scalesWithMass(int index);

/// What the slot is measured against, such as the weight for a force. Values over their units carry over between
/// vehicles of different size.
double similarityUnit(int index, std::span<const double> values);

/// Road friction and payload of single logs follow the car's own slots, in pairs. The first multiplies the common road
/// friction, and the second adds to the common payload.
inline constexpr int conditionsPerLog = 2;
constexpr int conditionSlot(int log, int condition) {
    return slot::Count + conditionsPerLog * log + condition;
}
void addConditionsOfLog(ParameterTable& table, const std::string& logName, Freedom freedom);

/// The car's own slots, as they are in this episode.
Constants<double> constantsIn(const Episode& episode, std::span<const double> values);

} // namespace twintrack
