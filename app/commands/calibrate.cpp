#include "engine/workflow/calibrate.h"
#include "app/commands/command_table.h"
#include "app/commands/import_arguments.h"
#include "app/commands/mask_argument.h"
#include "app/commands/score_report.h"
#include "app/commands/terminal.h"
#include "engine/core/files.h"
#include "engine/core/json.h"
#include "engine/core/parallel.h"
#include "engine/workflow/drives.h"
#include "engine/workflow/project_io.h"
#include "engine/workflow/shared_project_file.h"
#include "engine/workflow/train.h"

namespace twintrack {
namespace {

struct CalibrateArguments {
    std::filesystem::path project;
    std::filesystem::path vehicle;
    std::vector<std::filesystem::path> training;
    std::vector<std::filesystem::path> validation;
    ImportArguments import;
    std::vector<std::string> masks;
    std::string method;
    std::string simulator;
    std::optional<std::uint32_t> seed;
    std::optional<int> threads;
    std::filesystem::path output;
    bool json = false;
};

void addLogArguments(Project& project, const CalibrateArguments& arguments, const Job& job) {
    const ImportOptions options = arguments.import.options();
    for (const DataUse use : {DataUse::Training, DataUse::Validation}) {
        for (const std::filesystem::path& file : use == DataUse::Training ? arguments.training : arguments.validation) {
            LogEntry entry = importLog({file}, options, job.part(0, 0));
            entry.cleaned.use = use;
            for (const std::string& note : entry.cleaned.log.notes)
                printNote(fmt::format("{}: {}", file.string(), translated(note)));
            addLog(project.logs, std::move(entry));
        }
    }
}

/// `name` is the path of one of the logs, or the name of just one.
CleanedLog& logToMask(Project& project, const std::string& name) {
    std::vector<CleanedLog*> named;
    for (LogEntry& entry : project.logs) {
        std::error_code absent;
        if (std::filesystem::equivalent(name, entry.files.at(0), absent))
            return entry.cleaned;
        if (name == entry.cleaned.log.name || name == entry.files[0].filename() || name == entry.files[0].stem())
            named.push_back(&entry.cleaned);
    }
    if (named.size() != 1)
        throw InputError("--mask: \"{}\" names {} of the logs. Write LOG:START-END, with the log's path.", name,
                         named.empty() ? say("none") : say("several"));
    return *named.front();
}

Project projectFromArguments(const CalibrateArguments& arguments, const Job& job) {
    Project project = arguments.project.empty() ? Project() : openProject(arguments.project, job.part(0, 0));
    if (!arguments.vehicle.empty())
        project.vehicle = readVehicleFacts(arguments.vehicle);
    addLogArguments(project, arguments, job);
    for (const std::string& mask : arguments.masks) {
        const std::size_t colon = mask.rfind(':');
        addMaskArgument(logToMask(project, mask.substr(0, colon)), std::string_view(mask).substr(colon + 1));
    }
    if (!arguments.method.empty())
        project.settings.method = fromName<Method>(arguments.method);
    if (!arguments.simulator.empty())
        project.settings.simulator = arguments.simulator;
    project.settings.seed = arguments.seed.value_or(project.settings.seed);
    return project;
}

void printRun(const TrainingRun& run) {
    const Sheet& sheet = run.sheet();
    std::vector<std::vector<std::string>> rows{
        {say("parameter"), say("unit"), say("status"), say("value"), say("95% from"), say("to")}};
    for (const SheetParameter& parameter : sheet.parameters) {
        if (parameter.section == Section::DriveMap || parameter.status == Status::Assumed)
            continue;
        rows.push_back({parameter.name, parameter.unit, std::string(nameOf(parameter.status)),
                        fmt::format("{:.6g}", parameter.value)});
        for (std::size_t side = 0; parameter.interval95 && side < 2; ++side)
            rows.back().push_back(fmt::format("{:.6g}", parameter.interval95->at(side)));
    }
    printTable(rows, 3);
    printLine(say("The sheet also has the drive map and the values that are assumed.") + '\n');

    rows = {{say("stage"), say("data"), say("error over hold")}};
    for (const Stage& stage : run.stages)
        rows.push_back(
            {translated(stage.name), std::string(nameOf(stage.errorOn)), fmt::format("{:#.3g}", stage.error)});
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
    if (arguments.project.empty() &&
        (arguments.vehicle.empty() || arguments.training.empty() || arguments.output.empty()))
        throw InputError("Give --vehicle, --train and --out, or name a project to calibrate again.");
    if (arguments.threads && *arguments.threads < 1)
        throw InputError("--threads must be 1 or more.");
    setThreadCount(arguments.threads.value_or(0));
    SharedProjectFile output(arguments.output.empty() ? arguments.project : arguments.output);
    Project project = projectFromArguments(arguments, job);

    std::vector<std::filesystem::path> inputs = inputFilesOf(project);
    inputs.insert(inputs.end(), {arguments.vehicle, arguments.import.profile, arguments.import.dbc});
    requireSafeOutput(output.path(), inputs);

    keepCalibration(project, train(project, Phase::PostTraining, job));
    output.saveOrKeepBoth(project);
    (arguments.json ? printRunAsJson : printRun)(*project.runs.back());
}

} // namespace

void addCalibrateCommand(Command& program) {
    Command command = program.subcommand("calibrate", "Fit a simulated vehicle to drive logs, and save the project");
    auto& arguments = command.keep<CalibrateArguments>();
    command.add("PROJECT", arguments.project, "A project to calibrate again; options add to it or change it");
    command.add("--vehicle", arguments.vehicle, "What is known of the vehicle, as JSON");
    command.add("--train", arguments.training, "The logs to fit");
    command.add("--validate", arguments.validation, "Logs that are only scored");
    arguments.import.declare(command);
    command.addRepeated("--mask", arguments.masks, "Keep these seconds of a log out of training and scores")
        .shownAs("LOG:START-END");
    command.add("--method", arguments.method, "Default: pipeline").oneOf<Method>();
    command.add("--simulator", arguments.simulator, "Default: auto").oneOf({"auto", "full", "single-track"});
    command.add("--seed", arguments.seed, "The same seed gives the same result. Default: 1").shownAs("N");
    command.add("--threads", arguments.threads, "Default: every core").shownAs("N");
    command.add("--out", arguments.output, "The project to write. Default: the one that was named");
    command.addFlag("--json", arguments.json, "Print JSON in place of tables");
    command.onRun([&arguments](const Job& job) { runCalibrate(arguments, job); });
}

} // namespace twintrack
