#include "tests/support/toy_simulators.h"

#include <zip.h>

namespace twintrack::test {
namespace {

std::string toyDescription(int version) {
    struct Variable {
        const char* name;
        const char* causality;
        const char* unit;
        double start;
    };
    constexpr auto variables = std::to_array<Variable>({{"inertia", "parameter", "", 2500},
                                                        {"front", "parameter", "", 90e3},
                                                        {"rear", "parameter", "", 130e3},
                                                        {"engine", "parameter", "", 5000},
                                                        {"speed0", "parameter", "km/h", 0},
                                                        {"throttle", "input", "", 0},
                                                        {"brake", "input", "", 0},
                                                        {"delta", "input", "deg", 0},
                                                        {"speed", "output", "km/h", 0},
                                                        {"body.vy", "output", "", 0},
                                                        {"body.yaw_rate", "output", "", 0}});
    std::string declared = version == 2 ? "" : R"(<Float64 name="time" valueReference="99" causality="independent"/>)";
    std::string outputs;
    std::string unknowns;
    for (int reference = 0; const Variable& variable : variables) {
        const std::string_view causality = variable.causality;
        const std::string common =
            fmt::format(R"(name="{}" valueReference="{}" causality="{}"{})", variable.name, reference, causality,
                        causality == "parameter" ? R"( variability="fixed")" : "");
        const std::string typed = (causality == "output" ? "" : fmt::format(R"( start="{}")", variable.start)) +
                                  (*variable.unit == 0 ? "" : fmt::format(R"( unit="{}")", variable.unit));
        declared += version == 2 ? fmt::format("<ScalarVariable {}><Real{}/></ScalarVariable>", common, typed)
                                 : fmt::format("<Float64 {}{}/>", common, typed);
        if (causality == "output") {
            outputs += version == 2 ? fmt::format(R"(<Unknown index="{}"/>)", reference + 1)
                                    : fmt::format(R"(<Output valueReference="{}"/>)", reference);
            unknowns += fmt::format(R"(<InitialUnknown valueReference="{}"/>)", reference);
        }
        ++reference;
    }
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="{}.0" modelName="toy" {}="toy" variableNamingConvention="structured">
<CoSimulation modelIdentifier="toy"/><UnitDefinitions><Unit name="km/h"/><Unit name="deg"/></UnitDefinitions>
<ModelVariables>{}</ModelVariables><ModelStructure>{}</ModelStructure></fmiModelDescription>)",
                       version, version == 2 ? "guid" : "instantiationToken", declared,
                       version == 2
                           ? fmt::format("<Outputs>{0}</Outputs><InitialUnknowns>{0}</InitialUnknowns>", outputs)
                           : outputs + unknowns);
}

} // namespace

SimulatorSetup toyFmu(const ScratchFolder& folder, int version, const std::vector<std::string>& entries) {
    zip_t* zip = zip_open((folder / "toy.fmu").c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    const std::string description = toyDescription(version);
    zip_file_add(zip, "modelDescription.xml", zip_source_buffer(zip, description.data(), description.size(), 0), 0);
    for (const char* platform : {"linux64", "x86_64-linux", "aarch64-linux"})
        zip_file_add(zip, fmt::format("binaries/{}/toy.so", platform).c_str(),
                     zip_source_file(zip, besideTests("toy_fmu.so").c_str(), 0, 0), 0);
    for (const std::string& entry : entries)
        zip_file_add(zip, entry.c_str(), zip_source_buffer(zip, "", 0, 0), 0);
    zip_close(zip);

    SimulatorSetup setup = toyCommand(folder);
    setup.command.clear();
    setup.fmu = "toy.fmu";
    setup.variables = {
        {"throttle", Role::Throttle}, {"brake", Role::Brake}, {"delta", Role::Steer},          {"speed0", Role::Vx},
        {"speed", Role::Vx},          {"body.vy", Role::Vy},  {"body.yaw_rate", Role::YawRate}};
    return setup;
}

} // namespace twintrack::test
