#include "app/commands/command_table.h"
#include "app/report/pdf_report.h"
#include "engine/project/project_file.h"
#include "engine/sheets/export_formats.h"
#include "engine/workflow/project_io.h"

namespace twintrack {
namespace {

struct ExportArguments {
    std::filesystem::path project;
    std::string format;
    std::optional<int> run;
    std::filesystem::path output;
};

void runExport(const ExportArguments& arguments, const Job& job) {
    const bool report = arguments.format == reportFormat; // it alone needs the logs
    const Project project =
        report ? openProject(arguments.project, job.part(0, 0.2)) : readProjectFile(arguments.project, job);
    const auto runs = static_cast<int>(project.runs.size());
    if (runs == 0)
        throw InputError("{0}: this project has no sheet yet. Make one with: twintrack calibrate {0}",
                         arguments.project.string());
    const int run = arguments.run.value_or(runs);
    if (run < 1 || run > runs)
        throw InputError("{}: there is no run {}. Choose from 1 to {}.", arguments.project.string(), run, runs);
    const Sheet& sheet = project.runs[run - 1]->sheet();
    if (report)
        return exportReport(sheet, arguments.output, project, arguments.project, job.part(0.2, 1, "Report"));
    exportSheet(sheet, arguments.format, arguments.output, project, arguments.project);
}

} // namespace

void addExportCommand(Command& program) {
    std::vector<std::string> formats;
    for (const ExportFormat& format : exportFormats())
        formats.emplace_back(format.name);
    formats.emplace_back(reportFormat);
    Command command = program.subcommand("export", "Write a project's parameter sheet");
    auto& arguments = command.keep<ExportArguments>();
    command.add("PROJECT", arguments.project, "A calibrated project").required();
    command.add("--format", arguments.format, "").oneOf(formats).required();
    command.add("--run", arguments.run, "Which training run, from 1. Default: the last").shownAs("N");
    command.add("--out", arguments.output, "The file to write").required();
    command.onRun([&arguments](const Job& job) { runExport(arguments, job); });
}

} // namespace twintrack
