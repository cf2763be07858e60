#include "engine/sheets/exports/target_car.h"

#include "engine/core/constants.h"
#include "engine/sheets/exports/writing.h"
#include "engine/simulation/car_simulators.h"
#include "engine/vehicle/car_parameters.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

const SheetParameter& requiredParameter(const Sheet& sheet, std::string_view name) {
    const SheetParameter* parameter = sheet.find(name);
    if (parameter == nullptr)
        throw InputError(
            "This format needs {}, which the sheet lacks. Calibrate on logs with steering, or export as json.", name);
    return *parameter;
}

const Simulator& carSimulatorOf(const Sheet& sheet) {
    if (sheet.simulator != fullVehicleName && sheet.simulator != singleTrackName)
        throw InputError("This format describes a car, and the sheet is for the {} simulator. Export it as json, csv, "
                         "xlsx, mat, ssv or pdf.",
                         sheet.simulator);
    return carSimulator(sheet.simulator);
}

} // namespace

TargetCar::TargetCar(const Sheet& sheet) : sheet_(sheet), simulator_(carSimulatorOf(sheet)) {
    const VehicleFacts size{.wheelbase = requiredParameter(sheet, "wheelbase").value,
                            .mass = requiredParameter(sheet, "mass").value};
    for (const Parameter& typical : carParameters(size, sheet.wiring)) {
        const SheetParameter* own = sheet.find(typical.name);
        values_.at(names_.size()) = own != nullptr ? own->value : typical.value;
        names_.push_back(typical.name);
    }
}

std::string TargetCar::certainty(int index) const {
    const SheetParameter* parameter = sheet_.find(names_.at(static_cast<std::size_t>(index)));
    return parameter != nullptr ? certaintyOf(*parameter) : std::string(nameOf(Status::Assumed));
}

double TargetCar::axleLoad(int axle) const {
    const double rearShare = values_[slot::Lf] / values_[slot::Wheelbase];
    return values_[slot::Mass] * gravity * (axle == rearAxle ? rearShare : 1 - rearShare);
}

const SheetParameter& TargetCar::corneringStiffness(int axle) const {
    return requiredParameter(sheet_, axle == frontAxle ? "cornering_stiffness_front" : "cornering_stiffness_rear");
}

std::vector<Trajectory> TargetCar::drive(double throttle, double brake, std::span<const double> speeds,
                                         double seconds) const {
    Constants<double> car = values_;
    std::fill(car.begin() + slot::SensorX, car.begin() + slot::RoadFriction, 0);
    car[slot::SteerOffset] = car[slot::RollSteerFront] = car[slot::RollSteerRear] = car[slot::TorqueRoll] = 0;
    std::vector<Episode> episodes;
    for (const double speed : speeds) {
        auto inputs = std::make_shared<DriverInputs>();
        inputs->samples = {{.throttle = static_cast<float>(throttle),
                            .brake = static_cast<float>(brake),
                            .speed = static_cast<float>(speed)}};
        Episode& episode = episodes.emplace_back(
            Episode{.inputs = inputs, .steps = static_cast<int>(std::lround(seconds / outputPeriod))});
        episode.state.motion[output::Vx] = {true, speed, 0};
    }
    return simulator_.run(car, episodes, {});
}

double TargetCar::topEngineSpeed() const {
    return values_[values_[slot::LimiterCut] > 0 ? slot::EngineSpeedLimit : slot::SpeedKnot + speedKnots - 1];
}

Performance TargetCar::performance() const {
    constexpr double longEnough = 180; // s
    const double topGear = (*this)[slot::GearRatio + static_cast<int>(values_[slot::GearCount]) - 1];
    const double fastestKnown = topEngineSpeed() * values_[slot::WheelRadius] / topGear;
    Performance best;
    const std::vector<Trajectory> launch = drive(1, 0, std::array{0.0}, longEnough);
    for (const OutputSample& sample : launch[0]) {
        if (sample[output::Vx] > fastestKnown)
            break;
        best.acceleration = std::max<double>(best.acceleration, sample[output::Ax]);
        best.topSpeed = std::max<double>(best.topSpeed, sample[output::Vx]);
        best.powerPerMass = std::max<double>(best.powerPerMass, sample[output::Ax] * sample[output::Vx]);
    }
    if (!(best.topSpeed > 0.1))
        throw InputError("The sheet's car does not move at full throttle, so this format cannot describe it. Check the "
                         "throttle channel, and calibrate again.");
    const std::vector<Trajectory> stop = drive(0, 1, std::array{best.topSpeed / 2}, 2);
    for (const OutputSample& sample : stop[0])
        best.deceleration = std::max<double>(best.deceleration, -sample[output::Ax]);
    return best;
}

std::vector<double> TargetCar::accelerations(double throttle, double brake, std::span<const double> speeds) const {
    // Long enough for the wheels' slip to settle. A car that stands shows no braking, so it starts just rolling.
    constexpr double settling = 0.1; // s
    std::vector<double> starts;
    for (const double speed : speeds)
        starts.push_back(std::max(speed, 1.5 * settling * (brake > 0 ? peakGrip(frontAxle) * gravity : 1)));
    std::vector<double> result;
    for (const Trajectory& run : drive(throttle, brake, starts, settling))
        result.push_back(run.back()[output::Ax]);
    return result;
}

} // namespace twintrack
