#include "app/commands/project_arguments.h"

#include "app/commands/mask_argument.h"
#include "app/commands/terminal.h"
#include "engine/core/parallel.h"
#include "engine/workflow/drives.h"
#include "engine/workflow/project_io.h"

namespace twintrack {
namespace {

void addLogArguments(Project& project, const ProjectArguments& arguments, const Job& job) {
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

} // namespace

void ProjectArguments::declare(Command& command, const std::string& projectHelp) {
    command.add("PROJECT", project, projectHelp);
    command.add("--vehicle", vehicle, "What is known of the vehicle, as JSON");
    command.add("--train", training, "The logs to fit");
    command.add("--validate", validation, "Logs that are only scored");
    import.declare(command);
    command.addRepeated("--mask", masks, "Keep these seconds of a log out of training and scores")
        .shownAs("LOG:START-END");
    command.add("--seed", seed, "The same seed gives the same result. Default: 1").shownAs("N");
    command.add("--threads", threads, "Default: every core").shownAs("N");
}

Project ProjectArguments::read(const Job& job) const {
    if (threads && *threads < 1)
        throw InputError("--threads must be 1 or more.");
    setThreadCount(threads.value_or(0));
    Project made = project.empty() ? Project() : openProject(project, job.part(0, 0));
    if (!vehicle.empty())
        made.vehicle = readVehicleFacts(vehicle);
    addLogArguments(made, *this, job);
    for (const std::string& mask : masks) {
        const std::size_t colon = mask.rfind(':');
        addMaskArgument(logToMask(made, mask.substr(0, colon)), std::string_view(mask).substr(colon + 1));
    }
    made.settings.seed = seed.value_or(made.settings.seed);
    return made;
}

std::vector<std::filesystem::path> ProjectArguments::inputsOf(const Project& made) const {
    std::vector<std::filesystem::path> inputs = inputFilesOf(made);
    inputs.insert(inputs.end(), {vehicle, import.profile, import.dbc});
    return inputs;
}

} // namespace twintrack
