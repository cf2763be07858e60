#include "engine/runner/fmu_run.h"

#include "engine/core/json.h"
#include "engine/formats/canonical_csv.h"
#include "engine/runner/fmu_instance.h"
#include "engine/simulation/external/protocol.h"
#include "engine/vehicle/episode.h"

#include <cmath>
#include <fstream>

namespace twintrack {
namespace {

struct Port {
    const FmuVariable* variable;
    Role role;
    double toSi;
    const Channel* logged; ///< for what is set
    std::vector<double> values;
};

std::vector<Port> portsOf(const SimulatorSetup& setup, const FmuDescription& description, const Log& inputs) {
    std::vector<Port> ports;
    for (const FmuSignal& signal : setup.variables) {
        const FmuVariable& variable = description.variable(signal.variable);
        const Channel* logged = variable.use == FmuVariable::Use::Output ? nullptr : inputs.find(signal.role);
        if (logged == nullptr && infoOf(signal.role).kind == RoleKind::DriverInput)
            throw InputError("{} is to take {}, which this log does not give.", variable.name, nameOf(signal.role));
        ports.push_back({&variable, signal.role, factorToSi(signal, variable), logged});
    }
    return ports;
}

} // namespace

void runFmu(const std::filesystem::path& simulatorFile, const std::filesystem::path& parameters,
            const std::filesystem::path& inputs, const std::filesystem::path& outputs) {
    const auto setup = readJson(simulatorFile).get<SimulatorSetup>();
    const FmuDescription description = describeFmu(setup.fmu);
    const Log driving = readCanonical(inputs);
    std::vector<Port> ports = portsOf(setup, description, driving);
    const std::filesystem::path folder = outputs.parent_path() / "fmu";
    unpackFmu(setup.fmu, folder);

    FmuInstance fmu(description, folder);
    const double end = driving.extent().end;
    const auto give = [&](FmuVariable::Use use, double time) {
        for (const Port& port : ports)
            if (port.variable->use == use && (port.logged != nullptr || port.role == Role::Gear))
                fmu.set(*port.variable, port.logged != nullptr ? port.logged->at(std::min(time, end)) / port.toSi : 1);
    };
    const Json values = readJson(parameters);
    for (const auto& item : values.items())
        fmu.set(description.variable(item.key()), item.value());
    give(FmuVariable::Use::Parameter, 0);
    const auto steps = static_cast<long>(std::ceil(end / setup.step - 1e-6));
    fmu.enterInitialisation(static_cast<double>(steps + 1) * setup.step);
    give(FmuVariable::Use::Input, 0);
    fmu.leaveInitialisation();

    std::vector<double> times;
    const long stride = std::max(1L, std::lround(inputPeriod / setup.step));
    for (long step = 0; step <= steps; ++step) {
        const double time = static_cast<double>(step) * setup.step;
        if (step % stride == 0 || step == steps) {
            times.push_back(time);
            for (Port& port : ports)
                if (port.variable->use == FmuVariable::Use::Output)
                    port.values.push_back(port.toSi * fmu.get(*port.variable));
        }
        if (step < steps) {
            give(FmuVariable::Use::Input, time);
            fmu.step(time, setup.step);
        }
    }
    fmu.terminate();

    Log motion;
    const Samples shared = std::move(times);
    for (Port& port : ports)
        if (!port.values.empty())
            motion.channels.push_back(roleChannel(port.role, shared, std::move(port.values)));
    if (!(std::ofstream(outputs) << canonicalCsv(motion) << std::flush))
        throw Failure("{}: it cannot be written.", outputs.string());
}

} // namespace twintrack
