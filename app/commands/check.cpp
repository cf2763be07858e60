#include "engine/workflow/check.h"
#include "app/commands/command_table.h"
#include "app/commands/import_arguments.h"
#include "app/commands/terminal.h"
#include "engine/core/json.h"

namespace twintrack {
namespace {

struct CheckArguments {
    std::vector<std::filesystem::path> logs;
    ImportArguments import;
    bool json = false;
};

void runCheck(const CheckArguments& arguments, const Job& job) {
    const CheckReport report = checkLog(arguments.logs, arguments.import.options(), job);
    if (arguments.json)
        return printJson({{"findings", report.findings}, {"notes", report.notes}});
    for (const std::string& note : report.notes)
        printNote(translated(note));
    if (report.findings.empty())
        return printLine(say("No findings."));
    std::vector<std::vector<std::string>> rows{{say("kind"), say("channel"), say("start [s]"), say("end [s]")}};
    for (const Finding& finding : report.findings)
        rows.push_back({translated(nameOf(finding.kind)),
                        finding.channel ? std::string(nameOf(*finding.channel)) : say("all"),
                        fmt::format("{:.3f}", finding.stretch.start), fmt::format("{:.3f}", finding.stretch.end)});
    printTable(rows, 2);
}

} // namespace

void addCheckCommand(Command& program) {
    Command command = program.subcommand("check", "Find spikes, dropouts, gaps and other faults in a log");
    auto& arguments = command.keep<CheckArguments>();
    command.add("LOG", arguments.logs, "The files of one drive").required();
    arguments.import.declare(command);
    command.addFlag("--json", arguments.json, "Print JSON");
    command.onRun([&arguments](const Job& job) { runCheck(arguments, job); });
}

} // namespace twintrack
