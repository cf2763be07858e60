// The fields of CARLA 0.9's VehiclePhysicsControl, whose tyres and engine are those of PhysX 3.

#include "engine/core/constants.h"
#include "engine/core/json.h"
#include "engine/sheets/exports/target_car.h"
#include "engine/sheets/exports/writers.h"
#include "engine/sheets/exports/writing.h"
#include "engine/vehicle/parts/drive_map.h"
#include "engine/vehicle/parts/gearbox.h"

#include <numbers>

namespace twintrack {
namespace {

constexpr double rpmPerRadian = 30 / std::numbers::pi;

/// PhysX's stiffness is rest load × lat_stiff_value × s(3 load / (rest load × lat_stiff_max_load)), with
/// s(k) = k − k²/3 + k³/27. Its longitudinal stiffness is long_stiff_value × g.
Json carlaWheel(const TargetCar& car, int axle) {
    constexpr double saturatingLoad = 2;
    constexpr double k = 3 / saturatingLoad;
    constexpr double shareAtRest = k - k * k / 3 + k * k * k / 27;
    Json wheel{{"radius", 100 * car[slot::WheelRadius]},
               {"tire_friction", car.peakGrip(axle)},
               {"lat_stiff_max_load", saturatingLoad},
               {"lat_stiff_value", car.corneringStiffness(axle).value / (car.axleLoad(axle) * shareAtRest)},
               {"long_stiff_value", car[slot::SlipStiffness] * car.axleLoad(axle) / 2 / gravity}};
    const double share = axle == frontAxle ? car[slot::BrakeShareFront] : 1 - car[slot::BrakeShareFront];
    if (car.hasPedals())
        wheel["max_brake_torque"] = share * car[slot::BrakeForce] * car[slot::WheelRadius] / 2;
    return wheel;
}

/// CARLA shifts at shares of the greatest engine speed, whatever the pedal. These are the shifts at half pedal.
Json carlaGears(const TargetCar& car, double topEngineSpeed) {
    const auto count = static_cast<int>(car[slot::GearCount]);
    Json gears = Json::array();
    for (int gear = 0; gear < count; ++gear) {
        const double ratio = car[slot::GearRatio + gear];
        const auto share = [&](double roadSpeed) {
            return std::min(roadSpeed * ratio / car[slot::WheelRadius] / topEngineSpeed, 1.0);
        };
        const double up =
            gear + 1 < count ? share(upshiftSpeed(car.constants(), car[slot::UpshiftSpeed + gear], 0.5)) : 1;
        const double down = gear > 0 ? share(downshiftSpeed(car.constants(), car[slot::DownshiftSpeed + gear - 1],
                                                            car[slot::UpshiftSpeed + gear - 1], 0.5))
                                     : 0;
        gears.push_back({{"ratio", ratio}, {"down_ratio", down}, {"up_ratio", up}});
    }
    return gears;
}

void addCarlaPowertrain(Json& control, const TargetCar& car) {
    const double topEngineSpeed = car.topEngineSpeed();
    DriveMap<double> map(car.constants());
    std::vector<double> speeds{0}; // with the knots, no more than the eight points that PhysX keeps
    for (int knot = 0; knot < speedKnots; ++knot)
        if (car[slot::SpeedKnot + knot] > speeds.back() && car[slot::SpeedKnot + knot] < topEngineSpeed)
            speeds.push_back(car[slot::SpeedKnot + knot]);
    speeds.push_back(topEngineSpeed);
    for (const double speed : speeds)
        control["torque_curve"].push_back(
            {speed * rpmPerRadian, std::max(car[slot::DriveScale] * map.torque(1, speed), 0.0)});
    control["max_rpm"] = topEngineSpeed * rpmPerRadian;
    if (car[slot::EngineInertia] > 0)
        control["moi"] = car[slot::EngineInertia];
    control["damping_rate_full_throttle"] = 0.0; // the torque is already less all losses
    control["use_gear_autobox"] = true;
    control["gear_switch_time"] = car[slot::ShiftTime] * car[slot::ShiftDip] * 2 / 3; // loses as much drive as the dip
    control["final_ratio"] = 1.0;
    control["forward_gears"] = carlaGears(car, topEngineSpeed);
}

} // namespace

std::string sheetCarla(const Sheet& sheet) {
    constexpr double airDensity = 1.225; // kg/m³
    const TargetCar car(sheet);
    Json control{{"mass", car[slot::Mass]}};
    control["steering_curve"] = {{0.0, 1.0}, {400.0, 1.0}};
    control["wheels"] = {carlaWheel(car, frontAxle), carlaWheel(car, frontAxle), carlaWheel(car, rearAxle),
                         carlaWheel(car, rearAxle)};
    if (car.hasPedals())
        addCarlaPowertrain(control, car);

    Json blueprint{{"wheelbase_m", car[slot::Wheelbase]},
                   {"center_of_mass_behind_front_axle_m", car[slot::Lf]},
                   {"center_of_mass_height_m", car[slot::CgHeight]},
                   {"yaw_inertia_kg_m2", car[slot::YawInertia]},
                   {"front_share_of_drive", car[slot::DriveShareFront]}};
    Json certainty{{"mass", car.certainty(slot::Mass)},
                   {"radius", car.certainty(slot::WheelRadius)},
                   {"cornering_stiffness_front", certaintyOf(car.corneringStiffness(frontAxle))},
                   {"cornering_stiffness_rear", certaintyOf(car.corneringStiffness(rearAxle))},
                   {"friction_front", car.certainty(slot::FrictionFront)},
                   {"friction_rear", car.certainty(slot::FrictionRear)},
                   {"long_stiff_value", car.certainty(slot::SlipStiffness)}};
    if (car.hasPedals()) {
        blueprint["drag_area_m2"] = 2 * car[slot::Drag] / airDensity;
        certainty["brake_force"] = car.certainty(slot::BrakeForce);
    }
    const Json cannotExpress{
        "Yaw inertia, wheelbase, suspension and the driven axle belong to the blueprint. moi is the engine's.",
        "center_of_mass and drag_coefficient depend on the blueprint's origin and size: see for_the_blueprint.",
        "CARLA multiplies tire_friction by the friction of the road's material: divide by that.",
        "Torque is in proportion to the pedal. Part-pedal maps, engine braking, a converter and delays are lost.",
        "Without a limiter in the logs, max_rpm is where the drive map ends. Raise it to drive faster.",
        "Logs do not show max_steer_angle. Send the road wheel angle over it, positive to the right."};
    return toText({{"origin", originOf(sheet)},
                   {"target", "CARLA 0.9 VehiclePhysicsControl; 0.10 has other fields"},
                   {"physics_control", control},
                   {"for_the_blueprint", blueprint},
                   {"certainty", certainty},
                   {"cannot_express", cannotExpress}});
}

} // namespace twintrack
