#include "engine/learning/virtual_data.h"

#include "engine/core/parallel.h"
#include "engine/simulation/car_simulators.h"

namespace twintrack {

WindowSet virtualWindows(const VirtualVehicle& vehicle, std::span<const Manoeuvre> manoeuvres, const Job& job) {
    const std::vector<double> car = valuesOf(parametersOf(vehicle));
    std::vector<CleanedLog> logs(manoeuvres.size());
    parallelFor(logs.size(),
                [&](std::size_t i) { logs[i] = driveManoeuvre(fullVehicleSimulator(), car, manoeuvres[i], job); });
    return cutWindows(logs, virtualWiring());
}

WindowSet heldOutVirtualWindows(const VirtualVehicle& vehicle, std::uint32_t seed, const Job& job) {
    return virtualWindows(vehicle, std::array{standardManoeuvres(~seed).back()}, job);
}

} // namespace twintrack
