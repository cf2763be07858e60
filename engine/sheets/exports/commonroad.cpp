#include "engine/core/constants.h"
#include "engine/sheets/exports/target_car.h"
#include "engine/sheets/exports/writers.h"
#include "engine/sheets/exports/writing.h"

#include <algorithm>

namespace twintrack {

std::string sheetCommonRoad(const Sheet& sheet) {
    const TargetCar car(sheet);
    const SheetParameter& front = car.corneringStiffness(frontAxle);
    const SheetParameter& rear = car.corneringStiffness(rearAxle);
    const auto line = [&](std::string_view key, int index, std::string_view unit) {
        return yamlLine(key, car[index], fmt::format("{}; {}", unit, car.certainty(index)));
    };
    std::string text = yamlHead(
        sheet,
        {"For CommonRoad's single-track model. Merge it over a vehicle's parameters and its tyre's.",
         "That model has one stiffness per load for both axles, so it cannot express understeer.",
         fmt::format("This vehicle has {:.4g} per rad at the front and {:.4g} at the rear.",
                     front.value / car.axleLoad(frontAxle), rear.value / car.axleLoad(rearAxle)),
         "Nor can it express roll, the powertrain, drag or delays. Logs do not show l, w or the steering limits."});
    text += line("m", slot::Mass, "kg") + line("I_z", slot::YawInertia, "kg m^2") + line("a", slot::Lf, "m") +
            yamlLine("b", car[slot::Wheelbase] - car[slot::Lf], "m; the wheelbase less a") +
            line("h_s", slot::CgHeight, "m") + line("T_f", slot::Track, "m") + line("T_r", slot::Track, "m") +
            line("R_w", slot::WheelRadius, "m") + line("T_sb", slot::BrakeShareFront, "front share of braking") +
            line("T_se", slot::DriveShareFront, "front share of drive");

    const int weaker = car.peakGrip(frontAxle) <= car.peakGrip(rearAxle) ? frontAxle : rearAxle;
    text += "tire:\n" +
            yamlLine("  p_ky1", -(front.value + rear.value) / (car[slot::Mass] * gravity),
                     fmt::format("minus both axles' stiffness over the weight; front {}, rear {}", nameOf(front.status),
                                 nameOf(rear.status))) +
            yamlLine("  p_dy1", car.peakGrip(weaker),
                     "peak grip of the axle that slides first; " + car.certainty(slot::FrictionFront + weaker));
    if (!car.hasPedals())
        return text;
    const Performance performance = car.performance();
    const double limit = std::max(performance.acceleration, performance.deceleration);
    return text + "longitudinal:  # simulated at full pedal, which may lie beyond the logs\n" +
           yamlLine("  a_max", limit, "m/s^2; one limit for driving and braking") +
           yamlLine("  v_switch", performance.powerPerMass / limit, "m/s; above it, power limits the acceleration") +
           yamlLine("  v_max", performance.topSpeed, "m/s; no faster than the drive map reaches");
}

} // namespace twintrack
