#pragma once

#include "engine/project/project.h"
#include "engine/simulation/external/external_simulator.h"
#include "engine/simulation/external/fmu_description.h"
#include "engine/workflow/simulate.h"

/// The jobs that concern the user's own simulator, other than its calibration.
namespace twintrack {

/// Reads a simulator file. For an FMU, it proposes roles from the variables' names, and no parameters yet. For any
/// other file, it proposes a command that runs it.
SimulatorSetup openSimulator(const std::filesystem::path& file);

/// Writes a simulator file, never over the project's own file, its logs or the simulator's files.
void exportSimulator(const std::filesystem::path& file, const Project& project,
                     const std::filesystem::path& projectFile);

/// The scalar variables of the setup's FMU; none for a command.
std::vector<FmuVariable> variablesOf(const SimulatorSetup& setup);

/// A new parameter, with the start and bounds that the FMU has for it, and acting like what it is named after.
SimulatorParameter proposeParameter(const std::string& name, std::span<const FmuVariable> variables);

/// What a parameter may act like.
std::vector<std::string> likenessChoices();

/// The setup's parameters at their start values. Throws InputError for a `like` that is unknown.
ParameterTable parametersOf(const SimulatorSetup& setup);

/// simulate(), for a sheet of this simulator. It runs the simulator.
Simulation simulateExternal(const Sheet& sheet, const SimulatorSetup& setup, const CleanedLog& log, double window,
                            const Job& job = {});

/// The same from the project's kept runs, without running anything. Throws InputError if they lack this run.
Simulation simulateKept(const Sheet& sheet, const Project& project, const CleanedLog& log);

struct TestRun {
    Simulation simulation;
    double seconds = 0;
    KeptRuns keptRuns;
};

/// Runs the project's simulator at its start values on one of the logs.
TestRun testSimulator(const Project& project, std::size_t log, const Job& job = {});

/// Adds these to the project's kept runs, and drops those of an earlier simulator that no sheet shows.
void keepRuns(Project& project, const KeptRuns& runs);

/// No calibration will use the kept runs again. The sheets that show some still do.
void forgetRuns(Project& project);

} // namespace twintrack
