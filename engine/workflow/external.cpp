#include "engine/workflow/external.h"

#include "engine/core/constants.h"
#include "engine/core/english.h"
#include "engine/core/files.h"
#include "engine/core/json.h"
#include "engine/core/lower_case.h"
#include "engine/estimation/external/likeness.h"
#include "engine/evaluation/choose_wiring.h"
#include "engine/workflow/project_io.h"

#include <chrono>

namespace twintrack {
namespace {

std::vector<double> valuesIn(const Sheet& sheet) {
    std::vector<double> values;
    std::ranges::transform(sheet.parameters, std::back_inserter(values), &SheetParameter::value);
    return values;
}

class KeptSimulator final : public Simulator {
public:
    explicit KeptSimulator(const KeptRuns& kept) : kept_(kept) {}

    [[nodiscard]] std::vector<Trajectory> run(std::span<const double> values, std::span<const Episode> episodes,
                                              const Job& /*job*/) const override {
        std::vector<Trajectory> trajectories;
        for (const Episode& episode : episodes) {
            const KeptRun* found = findKept(kept_, values, episode);
            if (found == nullptr)
                throw InputError("Your simulator has not driven this log, as it is now, with these values. Train again "
                                 "to have it do so.");
            trajectories.push_back(found->trajectory);
        }
        return trajectories;
    }

private:
    const KeptRuns& kept_;
};

} // namespace

SimulatorSetup openSimulator(const std::filesystem::path& file) {
    const std::string extension = lowerCase(file.extension().string());
    if (extension == ".json")
        return readSimulatorSetup(file);
    SimulatorSetup setup{std::filesystem::absolute(file).lexically_normal().parent_path()};
    if (extension != ".fmu") {
        setup.command = {"./" + file.filename().string(), "{parameters}", "{inputs}", "{outputs}"};
        if (extension == ".py")
            setup.command.insert(setup.command.begin(), "python3");
        return setup;
    }
    setup.fmu = file.filename();
    for (const FmuVariable& variable : describeFmu(file).variables)
        if (const std::optional<Role> role = findRole(lowerCase(variable.name.substr(variable.name.rfind('.') + 1))))
            setup.variables.push_back({variable.name, *role});
    return setup;
}

void exportSimulator(const std::filesystem::path& file, const Project& project,
                     const std::filesystem::path& projectFile) {
    const SimulatorSetup& setup = *project.simulator;
    validate(setup);
    requireOutsideProject(file, project, projectFile);
    if (!std::filesystem::equivalent(std::filesystem::absolute(file).parent_path(), setup.folder))
        throw InputError("A simulator runs in the folder of its file, so save it in {}.", setup.folder.string());
    writeFile(file, toText(setup));
}

std::vector<FmuVariable> variablesOf(const SimulatorSetup& setup) {
    return setup.fmu.empty() ? std::vector<FmuVariable>() : describeFmu(setup.folder / setup.fmu).variables;
}

SimulatorParameter proposeParameter(const std::string& name, std::span<const FmuVariable> variables) {
    SimulatorParameter parameter{name};
    if (const std::vector<std::string> known = likenesses();
        std::find(known.begin(), known.end(), lowerCase(name)) != known.end())
        parameter.like = lowerCase(name);
    for (const FmuVariable& variable : variables)
        if (variable.name == name) {
            const double start = variable.start.value_or(1);
            parameter.unit = variable.unit;
            parameter.start = start;
            parameter.min = std::max(start == 0 ? -1 : std::min(start / 2, start * 2),
                                     std::min(variable.min.value_or(-infinity), start));
            parameter.max = std::min(start == 0 ? 1 : std::max(start / 2, start * 2),
                                     std::max(variable.max.value_or(infinity), start));
        }
    return parameter;
}

std::vector<std::string> likenessChoices() {
    return likenesses();
}

ParameterTable parametersOf(const SimulatorSetup& setup) {
    const std::vector<std::string> known = likenesses();
    ParameterTable table;
    for (const SimulatorParameter& given : setup.parameters) {
        if (!given.like.empty() && !std::ranges::contains(known, given.like))
            throw InputError("{}: it cannot act like \"{}\". Use mass, lf, yaw_inertia, cornering_stiffness_front, "
                             "cornering_stiffness_rear, friction, drive_force, brake_force, drag or a parameter of the "
                             "single-track model, or leave it out.",
                             given.name, given.like);
        // The start is only a guess, so the bounds lie about one standard deviation from their middle.
        const bool logarithmic = given.min > 0;
        const double spread = (logarithmic ? std::log(given.max / given.min) : given.max - given.min) / 2;
        table.push_back({.name = given.name,
                         .label = given.name,
                         .unit = given.unit,
                         .definition = given.like.empty()
                                           ? english("A parameter of your simulator")
                                           : english("A parameter of your simulator that acts like {}", given.like),
                         .value = given.start,
                         .lower = given.min,
                         .upper = given.max,
                         .prior = given.start,
                         .spread = spread,
                         .logarithmic = logarithmic,
                         .freedom = given.min < given.max ? Freedom::Free : Freedom::Given});
    }
    return table;
}

Simulation simulateExternal(const Sheet& sheet, const SimulatorSetup& setup, const CleanedLog& log, double window,
                            const Job& job) {
    if (sheet.simulator != externalName)
        throw InputError("This sheet is for the built-in simulator \"{}\". Leave out --simulator.", sheet.simulator);
    std::vector<double> values;
    for (const SimulatorParameter& parameter : setup.parameters) {
        const SheetParameter* entry = sheet.find(parameter.name);
        if (entry == nullptr || sheet.parameters.size() != setup.parameters.size())
            throw InputError(
                "The sheet and the simulator's file list different parameters. Name the file that the sheet "
                "was calibrated with.");
        values.push_back(entry->value);
    }
    return simulateOn(ExternalSimulator(setup, sheet.wiring.speed), values, sheet, log, window, job);
}

Simulation simulateKept(const Sheet& sheet, const Project& project, const CleanedLog& log) {
    const double window = sheet.scores.empty() ? 0 : sheet.scores.front().window;
    return simulateOn(KeptSimulator(project.keptRuns), valuesIn(sheet), sheet, log, window, {});
}

TestRun testSimulator(const Project& project, std::size_t log, const Job& job) {
    const auto began = std::chrono::steady_clock::now();
    const CleanedLog& driven = project.logs.at(log).cleaned;
    Sheet sheet;
    sheet.wiring = chooseWiring({&driven, 1}, sheet.notes);
    const ExternalSimulator simulator(*project.simulator, sheet.wiring.speed);
    TestRun test{simulateOn(simulator, valuesOf(parametersOf(*project.simulator)), sheet, driven,
                            project.simulator->window, job)};
    test.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    test.keptRuns = simulator.record().made;
    return test;
}

void keepRuns(Project& project, const KeptRuns& runs) {
    if (runs.empty())
        return;
    std::set<std::string> shown;
    for (const auto& run : project.runs)
        for (const Stage& stage : run->stages)
            shown.insert(hashOfValues(valuesIn(stage.sheet)));
    std::erase_if(project.keptRuns, [&](const auto& old) {
        const bool replaced = std::ranges::any_of(runs, [&](const auto& run) {
            return std::tie(run->values, run->episode) == std::tie(old->values, old->episode);
        });
        return replaced || (old->simulator != runs.front()->simulator && !shown.contains(old->values));
    });
    project.keptRuns.insert(project.keptRuns.end(), runs.begin(), runs.end());
}

void forgetRuns(Project& project) {
    for (auto& run : project.keptRuns)
        run = std::make_shared<const KeptRun>(KeptRun{{}, run->values, run->episode, run->trajectory});
}

} // namespace twintrack
