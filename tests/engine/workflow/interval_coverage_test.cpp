#include "engine/core/statistics.h"
#include "engine/simulation/steady_cornering.h"
#include "engine/workflow/calibrate.h"
#include "tests/engine/workflow/virtual_project.h"

#include <gtest/gtest.h>

namespace twintrack {
namespace {

std::vector<double> randomCar(const VirtualVehicle& vehicle, std::mt19937& random) {
    std::vector<double> car = valuesOf(parametersOf(vehicle));
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    for (const int index : {slot::YawInertia, slot::TyreStiffnessFront, slot::CgHeight, slot::RollCompliance,
                            slot::RelaxationFront, slot::RelaxationRear})
        car[index] *= between(0.8, 1.15);
    car[slot::Lf] *= between(0.93, 1.03);
    car[slot::TyreSofteningFront] = car[slot::TyreSofteningRear] = between(0, 0.25);
    car[slot::RollSteerRear] = between(0, 0.1);
    car[slot::SteerDelay] = between(-0.04, 0.08);
    car[slot::SteerOffset] = between(-0.001, 0.001);
    car[slot::YawRateLag] = between(0, 0.06);
    return car;
}

/// The logs come from the full vehicle, and have what no model here has: play in the steering and a gyro with a gain
/// error. The single-track model is fitted, with the speed imposed.
TEST(IntervalCoverage, NineInTenIntervalsHoldTheTruthOfRandomVehicles) {
    int intervals = 0;
    int holding = 0;
    std::vector<double> halfWidths;
    for (std::uint32_t seed = 1; seed <= 21; ++seed) {
        std::mt19937 random(seed);
        const VirtualVehicle& vehicle = virtualVehicles()[1 + seed % (virtualVehicles().size() - 1)];
        const std::vector<double> car = randomCar(vehicle, random);
        Project project = test::virtualProject(vehicle, car, seed);
        test::removeChannels(project, {Role::Throttle, Role::Brake});
        project.settings.simulator = singleTrackName;
        const double play = std::uniform_real_distribution(0.0, 3e-4)(random);
        const double gain = std::uniform_real_distribution(0.995, 1.005)(random);
        for (LogEntry& entry : project.logs) {
            double logged = 0;
            test::changeChannel(entry.cleaned.log, Role::Steer, [&](double, double angle) {
                return logged = std::clamp(logged, angle - play, angle + play);
            });
            test::changeChannel(entry.cleaned.log, Role::YawRate, [&](double, double rate) { return gain * rate; });
        }

        std::map<std::string, double> truth{{"lf", car[slot::Lf]}, {"yaw_inertia", car[slot::YawInertia]}};
        const auto figures = measureHandlingFigures(fullVehicleSimulator(), car);
        for (int figure = 0; figure < handlingFigureCount; ++figure)
            truth[handlingFigureTable()[figure].name] = figures[figure];
        const Sheet sheet = calibrate(project).run->sheet();
        for (const auto& [name, value] : truth) {
            const std::array<double, 2> interval = sheet.find(name)->interval95.value();
            ++intervals;
            holding += interval[0] <= value && value <= interval[1] ? 1 : 0;
            halfWidths.push_back((interval[1] - interval[0]) / 2 / std::abs(value));
        }
    }
    fmt::print("{} of {} intervals hold the truth; their median half-width is {:.1f}%\n", holding, intervals,
               100 * median(halfWidths));
    EXPECT_GE(holding, 0.9 * intervals);
    EXPECT_LT(median(halfWidths), 0.15); // intervals that hold anything are of no use
}

} // namespace
} // namespace twintrack
