#include "engine/workflow/simulate.h"
#include "app/commands/command_table.h"
#include "app/commands/import_arguments.h"
#include "app/commands/mask_argument.h"
#include "app/commands/score_report.h"
#include "app/commands/terminal.h"
#include "engine/core/files.h"
#include "engine/core/json.h"
#include "engine/formats/canonical_csv.h"
#include "engine/workflow/external.h"

namespace twintrack {
namespace {

struct SimulateArguments {
    std::filesystem::path sheet;
    std::filesystem::path log;
    ImportArguments import;
    std::vector<std::string> masks;
    std::optional<double> window;
    std::filesystem::path simulator;
    std::filesystem::path output;
    bool json = false;
};

Simulation simulateAsAsked(const Sheet& sheet, const CleanedLog& log, const SimulateArguments& arguments,
                           const Job& job) {
    if (!arguments.simulator.empty()) {
        const SimulatorSetup setup = readSimulatorSetup(arguments.simulator);
        requireSafeOutput(arguments.output, filesOf(setup));
        return simulateExternal(sheet, setup, log, arguments.window.value_or(setup.window), job);
    }
    if (sheet.simulator == externalName)
        throw InputError("{}: this sheet is for your own simulator, and a sheet never starts a program by itself. Name "
                         "the simulator's file with --simulator.",
                         arguments.sheet.string());
    return simulate(sheet, log, arguments.window.value_or(standardWindow), job);
}

void runSimulate(const SimulateArguments& arguments, const Job& job) {
    requireSafeOutput(arguments.output,
                      std::array{arguments.sheet, arguments.log, arguments.simulator, arguments.import.dbc,
                                 std::filesystem::path(arguments.import.profile)});
    const Sheet sheet = readSheet(arguments.sheet);
    CleanedLog log = importLog({arguments.log}, arguments.import.options(), job.part(0, 0.3)).cleaned;
    for (const std::string& note : log.log.notes)
        printNote(fmt::format("{}: {}", arguments.log.string(), translated(note)));
    for (const std::string& mask : arguments.masks)
        addMaskArgument(log, mask);

    const Simulation simulation = simulateAsAsked(sheet, log, arguments, job.part(0.3, 1, "Simulating"));
    writeFile(arguments.output, canonicalCsv(simulation.trace));
    if (arguments.json)
        printJson({{"scores", simulation.scores}});
    else
        printScores(simulation.scores);
}

} // namespace

void addSimulateCommand(Command& program) {
    Command command = program.subcommand("simulate", "Drive a sheet's vehicle with a log's inputs, and score it");
    auto& arguments = command.keep<SimulateArguments>();
    command.add("SHEET", arguments.sheet, "A JSON sheet").required();
    command.add("LOG", arguments.log, "The log with the driver's inputs").required();
    arguments.import.declare(command);
    command.addRepeated("--mask", arguments.masks, "Keep these seconds out of the run and its scores")
        .shownAs("START-END");
    command
        .add("--window", arguments.window, "Restart from the measured state this often; 0 is one free run. Default: 5")
        .shownAs("SECONDS");
    command.add("--simulator", arguments.simulator, "The file of the external simulator that the sheet is for");
    command.add("--out", arguments.output, "The canonical CSV to write").required();
    command.addFlag("--json", arguments.json, "Print the scores as JSON");
    command.onRun([&arguments](const Job& job) { runSimulate(arguments, job); });
}

} // namespace twintrack
