#include "engine/workflow/info.h"
#include "app/commands/command_table.h"
#include "app/commands/terminal.h"
#include "engine/core/json.h"

namespace twintrack {
namespace {

struct InfoArguments {
    std::filesystem::path log;
    ReadOptions reading;
    bool json = false;
};

void runInfo(const InfoArguments& arguments, const Job& job) {
    const LogInfo info = describeLog(arguments.log, arguments.reading, job);
    if (arguments.json)
        return printJson(info);
    for (const std::string& note : info.notes)
        printNote(translated(note));
    std::vector<std::vector<std::string>> rows{
        {say("name"), say("unit"), say("role"), say("samples"), say("first"), say("last"), say("mean")}};
    for (const ChannelInfo& channel : info.channels) {
        rows.push_back({channel.name, channel.unit, std::string(channel.role ? nameOf(*channel.role) : ""),
                        std::to_string(channel.samples)});
        for (const double value : {channel.first, channel.last, channel.mean})
            rows.back().push_back(channel.samples == 0 ? ""
                                                       : fmt::format("{:.{}g}", value, std::abs(value) < 1e6 ? 7 : 13));
    }
    printTable(rows, 3);
}

} // namespace

void addInfoCommand(Command& program) {
    Command command = program.subcommand("info", "List the channels of a log, as the file has them");
    auto& arguments = command.keep<InfoArguments>();
    command.add("LOG", arguments.log, "The log to read").required();
    command.add("--dbc", arguments.reading.dbc, "Signal definitions for raw CAN").shownAs("FILE");
    command.addFlag("--json", arguments.json, "Print JSON");
    command.onRun([&arguments](const Job& job) { runInfo(arguments, job); });
}

} // namespace twintrack
