#pragma once

#include "engine/project/project.h"
#include "engine/simulation/car_simulators.h"
#include "engine/simulation/manoeuvres.h"
#include "engine/simulation/virtual_vehicles.h"

#include <random>

namespace twintrack::test {

/// Replaces each value of a channel by `change(time, value)`.
inline void changeChannel(Log& log, Role role, const std::function<double(double, double)>& change) {
    for (Channel& channel : log.channels)
        if (channel.role == role) {
            std::vector<double> values(channel.values.size());
            for (std::size_t i = 0; i < values.size(); ++i)
                values[i] = change(channel.time[i], channel.values[i]);
            channel.values = values;
        }
}

inline void removeChannels(Project& project, std::initializer_list<Role> roles) {
    for (LogEntry& entry : project.logs)
        for (const Role role : roles)
            std::erase_if(entry.cleaned.log.channels, [&](const Channel& channel) { return channel.role == role; });
}

/// Simulated logs of this car in the standard manoeuvres, with sensor noise, set up for the direct fit.
inline Project virtualProject(const VirtualVehicle& vehicle, std::span<const double> car, std::uint32_t seed = 1) {
    Project project{
        {.name = "Simulated", .wheelbase = vehicle.wheelbase, .mass = vehicle.mass, .drivenAxle = vehicle.drivenAxle}};
    project.settings.method = Method::Direct;
    std::mt19937 random(seed);
    std::normal_distribution<double> noise;
    for (const Manoeuvre& manoeuvre : standardManoeuvres(seed)) {
        CleanedLog log = driveManoeuvre(fullVehicleSimulator(), car, manoeuvre);
        log.hash = manoeuvre.name;
        for (const auto& sensor : {std::pair(Role::Vx, 0.02),
                                   {Role::Vy, 0.01},
                                   {Role::YawRate, 0.002},
                                   {Role::Roll, 5e-4},
                                   {Role::Pitch, 5e-4}})
            changeChannel(log.log, sensor.first,
                          [&](double, double value) { return value + sensor.second * noise(random); });
        project.logs.push_back({.cleaned = log});
    }
    return project;
}

inline Project virtualProject(std::string_view name) {
    return virtualProject(virtualVehicleNamed(name), valuesOf(parametersOf(virtualVehicleNamed(name))));
}

} // namespace twintrack::test
