#include "engine/workflow/convert.h"
#include "app/commands/command_table.h"
#include "app/commands/import_arguments.h"
#include "app/commands/terminal.h"
#include "engine/core/files.h"

namespace twintrack {
namespace {

struct ConvertArguments {
    std::vector<std::filesystem::path> logs;
    ImportArguments import;
    std::optional<double> rate;
    std::filesystem::path output;
    std::filesystem::path newProfile;
};

void runConvert(const ConvertArguments& arguments, const Job& job) {
    if (arguments.output.empty() == arguments.newProfile.empty())
        throw InputError("Give either --out for the canonical CSV, or --save-profile for a mapping to check first.");
    if (arguments.rate && !(*arguments.rate > 0))
        throw InputError("--rate must be above 0 Hz.");
    const std::filesystem::path& target = arguments.output.empty() ? arguments.newProfile : arguments.output;
    requireSafeOutput(target, std::array{std::filesystem::path(arguments.import.profile), arguments.import.dbc});
    const ImportOptions options = arguments.import.options();
    for (const std::string& note : arguments.output.empty()
                                       ? saveProposedProfile(arguments.logs, options, target, job)
                                       : convertLog(arguments.logs, options, arguments.rate.value_or(0), target, job))
        printNote(translated(note));
    if (arguments.output.empty())
        printNote(say("Wrote {}, with these guesses and fixes in it. Check it, then pass it with --profile.",
                      target.string()));
}

} // namespace

void addConvertCommand(Command& program) {
    Command command = program.subcommand("convert", "Write the files of one drive as a canonical CSV");
    auto& arguments = command.keep<ConvertArguments>();
    command.add("LOG", arguments.logs, "The files of the drive").required();
    arguments.import.declare(command);
    command.add("--rate", arguments.rate, "Resample to this rate; without it, every channel keeps its own times")
        .shownAs("HZ");
    command.add("--out", arguments.output, "The canonical CSV to write");
    command.add("--save-profile", arguments.newProfile,
                "Write the proposed mapping as a profile, in place of converting");
    command.onRun([&arguments](const Job& job) { runConvert(arguments, job); });
}

} // namespace twintrack
