#pragma once

#include "engine/simulation/external/simulator_setup.h"
#include "tests/simulators/toy_car.h"
#include "tests/support/drive.h"
#include "tests/support/folders.h"

#include <fstream>

namespace twintrack::test {

inline std::filesystem::path besideTests(const char* name) {
    return std::filesystem::read_symlink("/proc/self/exe").replace_filename(name);
}

/// A simulated drive of the toy car at 100 Hz, with noise: it speeds up, weaves, brakes, and does so again.
inline Drive toyDrive(double seconds = 16, ToyCar car = {}) {
    Drive drive;
    for (int k = 0; k <= std::lround(100 * seconds); ++k) {
        const double time = drive.time.emplace_back(k / 100.0);
        const double lap = std::fmod(time, 16);
        car.throttle = lap < 7 ? 0.8 : lap < 12 ? 0.3 : 0;
        car.brake = lap > 13 && lap < 15 ? 0.3 : 0;
        car.steer = time < 3 ? 0 : 0.03 * std::sin(1.1 * (time - 3)) + 0.015 * std::sin(5 * (time - 3));
        for (const auto& [role, value] : {std::pair(Role::Throttle, car.throttle),
                                          {Role::Brake, car.brake},
                                          {Role::Steer, car.steer},
                                          {Role::Vx, car.vx},
                                          {Role::Vy, car.vy},
                                          {Role::YawRate, car.yawRate}})
            drive.values[role].push_back(value);
        car.advance(0.01);
    }
    const std::vector<double> steer = drive.values[Role::Steer];
    drive.addNoise(1, 0.3);
    drive.values[Role::Steer] = steer;
    return drive;
}

/// The toy car as a command, starting 20% to 30% off. The faults are as toy_command takes them.
inline SimulatorSetup toyCommand(const ScratchFolder& folder, const std::vector<std::string>& faults = {}) {
    SimulatorSetup setup{.folder = folder.path(),
                         .command = {besideTests("toy_command"), "{parameters}", "{inputs}", "{outputs}"},
                         .parameters = {{"inertia", 3200, 1000, 6000, "yaw_inertia"},
                                        {"front", 70e3, 30e3, 250e3, "cornering_stiffness_front"},
                                        {"rear", 160e3, 30e3, 300e3, "cornering_stiffness_rear"},
                                        {"engine", 4000, 2000, 9000, "drive_force"}}};
    setup.command.insert(setup.command.end(), faults.begin(), faults.end());
    return setup;
}

inline long startsIn(const ScratchFolder& folder) {
    std::ifstream file(folder / "starts.txt");
    return std::count(std::istreambuf_iterator(file), {}, '\n');
}

/// Packs toy.fmu, in FMI 2 or 3, into the folder, with any further empty entries, and gives its setup.
SimulatorSetup toyFmu(const ScratchFolder& folder, int version, const std::vector<std::string>& entries = {});

} // namespace twintrack::test
