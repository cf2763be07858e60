#include "engine/sheets/exports/target_car.h"
#include "engine/sheets/exports/writers.h"
#include "engine/sheets/exports/writing.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

constexpr std::string_view rosParameters = "/**:\n  ros__parameters:\n";

/// Autoware divides by the time constant, and has no delay below zero. The sum of the two is kept where it can be.
std::string actuatorLines(const TargetCar& car, std::string_view prefix, int delay, int lag) {
    constexpr double shortestLag = 0.03; // s
    const double timeConstant = std::max(car[lag], shortestLag);
    const auto remark = [&](int index) {
        return fmt::format("s; the sheet has {:.4g}: {}", car[index], car.certainty(index));
    };
    return yamlLine(fmt::format("    {}_time_delay", prefix), std::max(car[delay] + car[lag] - timeConstant, 0.0),
                    remark(delay)) +
           yamlLine(fmt::format("    {}_time_constant", prefix), timeConstant, remark(lag));
}

/// Speeds across, pedal down, and m/s² in the cells.
std::string pedalMap(const TargetCar& car, bool braking) {
    constexpr int pedalSteps = 10;
    constexpr int speedSteps = 20;
    constexpr double fastest = 40; // m/s
    const double speedStep = std::ceil(std::min(car.performance().topSpeed, fastest) / speedSteps * 100) / 100;
    std::vector<double> speeds;
    for (int step = 0; step <= speedSteps; ++step)
        speeds.push_back(step * speedStep);

    std::string text = fmt::format("default,{:.2f}\n", fmt::join(speeds, ","));
    std::vector<long> before; // in thousandths, as written: Autoware stops unless each column is strictly monotonic
    for (int step = 0; step <= pedalSteps; ++step) {
        const double pedal = static_cast<double>(step) / pedalSteps;
        const std::vector<double> row = car.accelerations(braking ? 0 : pedal, braking ? pedal : 0, speeds);
        before.resize(row.size());
        text += fmt::format("{:.1f}", pedal);
        for (std::size_t column = 0; column < row.size(); ++column) {
            const long cell = std::lround(row[column] * 1000);
            before[column] = step == 0 ? cell
                             : braking ? std::min(cell, before[column] - 1)
                                       : std::max(cell, before[column] + 1);
            text += fmt::format(",{:.3f}", static_cast<double>(before[column]) / 1000);
        }
        text += '\n';
    }
    return text;
}

} // namespace

std::string sheetAutowareVehicle(const Sheet& sheet) {
    const TargetCar car(sheet);
    const auto line = [&](std::string_view key, int index) {
        return yamlLine(key, car[index], "m; " + car.certainty(index));
    };
    return yamlHead(sheet,
                    {"For Autoware's vehicle_info.param.yaml. Load it after your own, or copy its lines there.",
                     "Logs do not show wheel_width, the four overhangs, vehicle_height or max_steer_angle: keep yours.",
                     "Autoware's vehicle info cannot express mass, inertia, tyres or suspension."})
               .append(rosParameters) +
           line("    wheel_radius", slot::WheelRadius) + line("    wheel_base", slot::Wheelbase) +
           line("    wheel_tread", slot::Track);
}

std::string sheetAutowareSimulator(const Sheet& sheet) {
    const TargetCar car(sheet);
    std::string text = yamlHead(
        sheet,
        {"For the planning simulator's simulator_model.param.yaml. Load it after your own, or copy its lines there.",
         "That model is kinematic. It cannot express tyre slip, understeer, roll, pitch or gear shifts, nor brakes",
         "that answer later than the throttle. Delays count from the logged inputs: they hold the actuators' own",
         "only if commands were logged. Lines that the logs could not tell are left out."});
    text.append(rosParameters).append("    vehicle_model_type: \"DELAY_STEER_ACC_GEARED\"\n");
    if (sheet.wiring.steering)
        text += actuatorLines(car, "steer", slot::SteerDelay, slot::SteerLag) +
                yamlLine(
                    "    steer_bias", -car[slot::SteerOffset],
                    fmt::format("rad, measured less actual; minus steer_offset: {}", car.certainty(slot::SteerOffset)));
    if (car.hasPedals())
        text += actuatorLines(car, "acc", slot::ThrottleDelay, slot::ThrottleLag);
    return text;
}

std::string sheetAutowareAccelMap(const Sheet& sheet) {
    const TargetCar car(sheet);
    if (!car.hasPedals())
        throw InputError(
            "The logs had no throttle, so the sheet has no accel map. Calibrate on logs with a throttle channel.");
    return pedalMap(car, false);
}

std::string sheetAutowareBrakeMap(const Sheet& sheet) {
    const TargetCar car(sheet);
    if (!car.hasPedals() || !sheet.wiring.brake)
        throw InputError(
            "The logs had no throttle or no brake, so the sheet has no brake map. Calibrate on logs with both.");
    return pedalMap(car, true);
}

} // namespace twintrack
