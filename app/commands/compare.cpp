#include "app/commands/command_table.h"
#include "app/commands/project_arguments.h"
#include "app/commands/terminal.h"
#include "engine/core/files.h"
#include "engine/core/json.h"
#include "engine/workflow/lab/compare_models.h"
#include "engine/workflow/lab/header_export.h"
#include "engine/workflow/shared_project_file.h"

namespace twintrack {
namespace {

struct CompareArguments {
    ProjectArguments source;
    std::vector<std::string> models;
    std::optional<double> horizon;
    std::filesystem::path terms;
    std::filesystem::path headers;
    std::filesystem::path output;
    bool json = false;
};

void printModels(const lab::Results& results) {
    const auto number = [](double value) { return std::isnan(value) ? "-" : fmt::format("{:#.3g}", value); };
    std::vector<std::vector<std::string>> rows{{say("model"), "NMSE", say("beyond 90 deg"), "RMSE vx [m/s]", "vy [m/s]",
                                                "yaw_rate [rad/s]", say("weights"), say("ns per step"),
                                                say("training [s]")}};
    for (const lab::Entry& entry : results.entries) {
        const lab::LabScore& score = entry.score;
        rows.push_back({std::string(nameOf(entry.kind)), number(score.nmse), number(score.nmseBeyondRightAngle),
                        number(score.rmse[0]), number(score.rmse[1]), number(score.rmse[2]),
                        std::to_string(entry.weights),
                        std::isnan(entry.nanosecondsPerStep) ? "-" : fmt::format("{:.0f}", entry.nanosecondsPerStep),
                        fmt::format("{:.1f}", entry.trainingSeconds)});
    }
    printTable(rows);
    printLine("");
    printLine(say("Errors are on {} data, over runs of {:g} s in steps of {} s.", translated(nameOf(results.scoredOn)),
                  results.horizon, lab::period));
    for (const std::string& note : results.notes)
        printLine(translated(note));
    for (const lab::Entry& entry : results.entries) {
        for (const std::string& note : entry.notes)
            printLine(fmt::format("{}: {}", nameOf(entry.kind), translated(note)));
        if (entry.kind == lab::Kind::KSindy && entry.model)
            for (const std::string& equation : lab::equationsOf(entry.model->terms))
                printLine("  " + equation);
    }
}

void printModelsAsJson(const lab::Results& results) {
    Json models = Json::array();
    for (const lab::Entry& entry : results.entries) {
        const lab::LabScore& score = entry.score;
        models.push_back({{"name", entry.kind},
                          {"nmse", score.nmse},
                          {"ns_per_step", entry.nanosecondsPerStep},
                          {"nmse_beyond_90", score.nmseBeyondRightAngle},
                          {"rmse", {{"vx", score.rmse[0]}, {"vy", score.rmse[1]}, {"yaw_rate", score.rmse[2]}}},
                          {"weights", entry.weights},
                          {"training_seconds", entry.trainingSeconds},
                          {"notes", entry.notes}});
        if (entry.model && !entry.model->terms.empty())
            models.back()["equations"] = lab::equationsOf(entry.model->terms);
    }
    printJson({{"models", models},
               {"data", results.scoredOn},
               {"horizon", results.horizon},
               {"period", lab::period},
               {"notes", results.notes}});
}

void runCompare(const CompareArguments& arguments, const Job& job) {
    if (!arguments.source.namesEnough())
        throw InputError("Give --vehicle and --train, or name a project.");
    SharedProjectFile output(arguments.output);
    Project project = arguments.source.read(job);
    ModelLab modelLab = lab::labOf(project);
    modelLab.settings.horizon = arguments.horizon.value_or(modelLab.settings.horizon);
    if (!arguments.terms.empty())
        modelLab.settings.library = readFile(arguments.terms);
    project.modelLab = std::make_shared<const ModelLab>(std::move(modelLab));

    std::vector<lab::Kind> kinds;
    for (const lab::Kind kind : lab::trainableKinds)
        if (arguments.models.empty() || std::ranges::contains(arguments.models, nameOf(kind)))
            kinds.push_back(kind);
    std::vector<std::filesystem::path> inputs = arguments.source.inputsOf(project);
    inputs.push_back(arguments.terms);
    if (!arguments.output.empty())
        requireSafeOutput(arguments.output, inputs);
    inputs.push_back(arguments.source.project);
    if (!arguments.headers.empty())
        for (const lab::Kind kind : lab::trainableKinds)
            requireSafeOutput(arguments.headers / lab::headerNameOf(kind), inputs);

    const lab::Results results = lab::compareModels(project, kinds, job);
    (arguments.json ? printModelsAsJson : printModels)(results);
    for (const lab::Entry& entry : results.entries)
        if (const auto file = arguments.headers / lab::headerNameOf(entry.kind);
            !arguments.headers.empty() && lab::isExportable(entry))
            writeFile(file, lab::headerOf(results, entry, file));
    if (arguments.output.empty())
        return;
    lab::keepResults(project, results);
    output.saveOrKeepBoth(project);
}

} // namespace

void addCompareCommand(Command& program) {
    std::vector<std::string> names;
    names.reserve(lab::trainableKinds.size());
    for (const lab::Kind kind : lab::trainableKinds)
        names.emplace_back(nameOf(kind));
    Command command =
        program.subcommand("compare", "Train white-, grey- and black-box models, and score them side by side");
    auto& arguments = command.keep<CompareArguments>();
    arguments.source.declare(command, "A project whose logs to use; its calibrated vehicle is scored too");
    command.add("--models", arguments.models, "The models to train. Default: all").oneOf(names);
    command.add("--horizon", arguments.horizon, "The length of the runs that are fitted and scored. Default: 2")
        .shownAs("SECONDS");
    command.add("--terms", arguments.terms, "A library of terms for the sparse regression");
    command.add("--headers", arguments.headers, "Write each model as a C++ header in this folder").shownAs("FOLDER");
    command.add("--out", arguments.output, "Save a project with the models");
    command.addFlag("--json", arguments.json, "Print JSON in place of the table");
    command.onRun([&arguments](const Job& job) { runCompare(arguments, job); });
}

} // namespace twintrack
