#include "engine/workflow/calibrate.h"
#include "app/commands/command_table.h"
#include "app/commands/project_arguments.h"
#include "app/commands/score_report.h"
#include "app/commands/terminal.h"
#include "engine/core/files.h"
#include "engine/core/json.h"
#include "engine/workflow/external.h"
#include "engine/workflow/resume.h"
#include "engine/workflow/shared_project_file.h"
#include "engine/workflow/train.h"

namespace twintrack {
namespace {

struct CalibrateArguments {
    ProjectArguments source;
    std::string method;
    std::string simulator;
    std::optional<int> runs;
    std::optional<int> parallel;
    bool forgetRuns = false;
    bool refit = false;
    std::filesystem::path output;
    bool json = false;
};

bool namesFile(const std::string& simulator) {
    constexpr std::array builtIn{"", "auto", "full", "single-track", "kinematic", "newton-euler"};
    return std::find(builtIn.begin(), builtIn.end(), simulator) == builtIn.end();
}

void chooseSimulator(Project& project, const CalibrateArguments& arguments) {
    if (!namesFile(arguments.simulator)) {
        if (arguments.runs || arguments.parallel || arguments.forgetRuns)
            throw InputError(
                "--runs, --parallel and --forget-runs are for an external simulator. Name its file with --simulator.");
        if (!arguments.simulator.empty())
            project.settings.simulator = arguments.simulator;
        return;
    }
    if (!std::filesystem::exists(arguments.simulator))
        throw InputError(
            "--simulator: \"{}\" is no file, nor one of: auto, full, single-track, kinematic, newton-euler.",
            arguments.simulator);
    SimulatorSetup setup = readSimulatorSetup(arguments.simulator);
    setup.runs = arguments.runs.value_or(setup.runs);
    setup.parallel = arguments.parallel.value_or(setup.parallel);
    project.simulator = std::make_shared<const SimulatorSetup>(std::move(setup));
    project.settings.simulator = externalName;
}

Project projectFromArguments(const CalibrateArguments& arguments, const Job& job) {
    Project project = arguments.source.read(job);
    if (!arguments.method.empty())
        project.settings.method = fromName<Method>(arguments.method);
    chooseSimulator(project, arguments);
    return project;
}

void printRun(const TrainingRun& run) {
    const Sheet& sheet = run.sheet();
    std::vector<std::vector<std::string>> rows{
        {say("parameter"), say("unit"), say("status"), say("value"), say("95% from"), say("to")}};
    for (const SheetParameter& parameter : sheet.parameters) {
        if (parameter.section == Section::DriveMap || parameter.status == Status::Assumed)
            continue;
        rows.push_back({parameter.name, parameter.unit, translated(nameOf(parameter.status)),
                        fmt::format("{:.6g}", parameter.value)});
        for (std::size_t side = 0; parameter.interval95 && side < 2; ++side)
            rows.back().push_back(fmt::format("{:.6g}", parameter.interval95->at(side)));
    }
    printTable(rows, 3);
    const bool mapped = std::ranges::contains(sheet.parameters, Section::DriveMap, &SheetParameter::section);
    printLine((sheet.simulator == externalName ? say("The simulator made {} runs.", sheet.simulatorRuns)
               : mapped ? say("The sheet also has the drive map and the values that are assumed.")
                        : say("The sheet also has the values that are assumed.")) +
              '\n');

    rows = {{say("stage"), say("data"), say("error over hold")}};
    for (const Stage& stage : run.stages)
        rows.push_back(
            {translated(stage.name), translated(nameOf(stage.errorOn)), fmt::format("{:#.3g}", stage.error)});
    printTable(rows, 2);
    printLine("");
    const Stage& first = run.stages.front();
    printScores(sheet.scores, first.name == "baseline" ? first.sheet.scores : std::span<const Score>());
    for (const std::string& note : sheet.notes)
        printLine(translated(note));
}

void printRunAsJson(const TrainingRun& run) {
    Json stages = Json::array();
    for (const Stage& stage : run.stages)
        stages.push_back({{"name", stage.name}, {"error", stage.error}, {"data", stage.errorOn}});
    printJson({{"seconds", run.seconds}, {"stages", stages}, {"sheet", run.sheet()}});
}

void runCalibrate(const CalibrateArguments& arguments, const Job& job) {
    if (!arguments.source.namesEnough() || (arguments.source.project.empty() && arguments.output.empty()))
        throw InputError("Give --vehicle, --train and --out, or name a project to calibrate again.");
    SharedProjectFile output(arguments.output.empty() ? arguments.source.project : arguments.output);
    Project project = projectFromArguments(arguments, job);

    requireSafeOutput(output.path(), arguments.source.inputsOf(project));
    requireSafeOutput(output.path(), std::array{std::filesystem::path(arguments.simulator)});

    Consent consent;
    if (namesFile(arguments.simulator))
        consent = {
            true, [save = savingEachRun(project, output, arguments.forgetRuns), told = 0,
                   budget = project.simulator->runs](const Calibration& soFar) mutable {
                save(soFar);
                const Stage& best = soFar.run->stages.back();
                if (std::exchange(told, best.sheet.simulatorRuns) != best.sheet.simulatorRuns)
                    printNote(say(
                        "Run {} of at most {}: the best so far has {:#.3g} of the error of holding the start state.",
                        told, budget, best.error));
            }};
    keepCalibration(project, arguments.refit ? refit(project, job) : train(project, Phase::PostTraining, job, consent));
    output.saveOrKeepBoth(project);
    (arguments.json ? printRunAsJson : printRun)(*project.runs.back());
}

} // namespace

void addCalibrateCommand(Command& program) {
    Command command = program.subcommand("calibrate", "Fit a simulated vehicle to drive logs, and save the project");
    auto& arguments = command.keep<CalibrateArguments>();
    arguments.source.declare(command, "A project to calibrate again; options add to it or change it");
    command.add("--method", arguments.method, "Default: pipeline").oneOf<Method>();
    command.add("--simulator", arguments.simulator,
                "auto, full, single-track, kinematic, newton-euler, or the file of an external one. Default: auto");
    command.add("--runs", arguments.runs, "The budget of an external simulator's runs. Default: 20").shownAs("N");
    command.add("--parallel", arguments.parallel, "How many of its processes may run at a time. Default: 1")
        .shownAs("N");
    command.addFlag("--forget-runs", arguments.forgetRuns,
                    "Make its runs again, and use none that the project has kept");
    command.addFlag("--refit", arguments.refit, "After a change of masks, go on from the project's last run");
    command.add("--out", arguments.output, "The project to write. Default: the one that was named");
    command.addFlag("--json", arguments.json, "Print JSON in place of tables");
    command.onRun([&arguments](const Job& job) { runCalibrate(arguments, job); });
}

} // namespace twintrack
