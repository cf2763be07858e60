#include "engine/workflow/project_io.h"

#include "engine/core/files.h"
#include "engine/core/json.h"
#include "engine/project/project_file.h"
#include "engine/sheets/export_formats.h"
#include "engine/workflow/import.h"

namespace twintrack {

void requireOutsideProject(const std::filesystem::path& file, const Project& project,
                           const std::filesystem::path& projectFile) {
    std::vector<std::filesystem::path> inputs = inputFilesOf(project);
    inputs.push_back(projectFile);
    requireSafeOutput(file, inputs);
}

Project openProject(const std::filesystem::path& file, const Job& job) {
    Project project = readProjectFile(file, job);
    for (LogEntry& entry : project.logs) {
        job.throwIfCancelled();
        rebuild(entry);
    }
    return project;
}

void saveProject(const Project& project, const std::filesystem::path& file, const Job& job) {
    requireSafeOutput(file, inputFilesOf(project));
    writeProjectFile(project, file, job);
}

std::vector<std::filesystem::path> inputFilesOf(const Project& project) {
    std::vector<std::filesystem::path> files;
    for (const LogEntry& entry : project.logs)
        files.insert(files.end(), entry.files.begin(), entry.files.end());
    return files;
}

void exportSheet(const Sheet& sheet, std::string_view format, const std::filesystem::path& file, const Project& project,
                 const std::filesystem::path& projectFile) {
    requireOutsideProject(file, project, projectFile);
    writeFile(file, exportFormatNamed(format).write(sheet));
}

void exportVehicleFacts(const std::filesystem::path& file, const Project& project,
                        const std::filesystem::path& projectFile) {
    validate(project.vehicle);
    requireOutsideProject(file, project, projectFile);
    writeFile(file, toText(project.vehicle));
}

} // namespace twintrack
