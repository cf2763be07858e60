#include "engine/workflow/calibrate.h"
#include "app/commands/command_table.h"
#include "app/commands/project_arguments.h"
#include "app/commands/score_report.h"
#include "app/commands/terminal.h"
#include "engine/core/files.h"
#include "engine/core/json.h"
#include "engine/workflow/shared_project_file.h"
#include "engine/workflow/train.h"

namespace twintrack {
namespace {

struct CalibrateArguments {
    ProjectArguments source;
    std::string method;
    std::string simulator;
    std::filesystem::path output;
    bool json = false;
};

Project projectFromArguments(const CalibrateArguments& arguments, const Job& job) {
    Project project = arguments.source.read(job);
    if (!arguments.method.empty())
        project.settings.method = fromName<Method>(arguments.method);
    if (!arguments.simulator.empty())
        project.settings.simulator = arguments.simulator;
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
    const bool mapped = std::ranges::count(sheet.parameters, Section::DriveMap, &SheetParameter::section) > 0;
    printLine((mapped ? say("The sheet also has the drive map and the values that are assumed.")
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

    keepCalibration(project, train(project, Phase::PostTraining, job));
    output.saveOrKeepBoth(project);
    (arguments.json ? printRunAsJson : printRun)(*project.runs.back());
}

} // namespace

void addCalibrateCommand(Command& program) {
    Command command = program.subcommand("calibrate", "Fit a simulated vehicle to drive logs, and save the project");
    auto& arguments = command.keep<CalibrateArguments>();
    arguments.source.declare(command, "A project to calibrate again; options add to it or change it");
    command.add("--method", arguments.method, "Default: pipeline").oneOf<Method>();
    command.add("--simulator", arguments.simulator, "Default: auto")
        .oneOf({"auto", "full", "single-track", "kinematic", "newton-euler"});
    command.add("--out", arguments.output, "The project to write. Default: the one that was named");
    command.addFlag("--json", arguments.json, "Print JSON in place of tables");
    command.onRun([&arguments](const Job& job) { runCalibrate(arguments, job); });
}

} // namespace twintrack
