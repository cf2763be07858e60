#include "engine/workflow/project_io.h"

#include "engine/core/files.h"
#include "engine/core/json.h"
#include "engine/formats/mapped_file.h"
#include "engine/project/project_file.h"
#include "engine/sheets/export_formats.h"
#include "engine/simulation/external/simulator_setup.h"
#include "engine/workflow/import.h"

#include <set>

namespace twintrack {

namespace {

/// Logs are moved and renamed, so they are known by their content too.
bool holdsSourceOf(const std::filesystem::path& file, const Project& project) {
    std::set<std::string> hashes;
    for (const LogEntry& entry : project.logs)
        for (const Source& source : entry.sources)
            hashes.insert(source.hash);
    for (const RigEntry& entry : project.tyreLab.rigs)
        hashes.insert(entry.source.hash);
    try {
        return !hashes.empty() && hashes.contains(MappedFile(file).sha256({}));
    } catch (const InputError&) {
        return false; // absent, empty or unreadable
    }
}

/// A project does not record where its vehicle.json, profiles and simulator file lie, so they are known by their
/// fields.
bool hasAnyField(const std::filesystem::path& file, std::initializer_list<const char*> fields) {
    constexpr std::uintmax_t largest = 1'000'000;
    if (std::error_code absent; std::filesystem::file_size(file, absent) > largest)
        return false;
    try {
        const Json json = readJson(file);
        return std::ranges::any_of(fields, [&](const char* field) { return json.contains(field); });
    } catch (const InputError&) {
        return false;
    }
}

void requireNoSource(const std::filesystem::path& file, const Project& project,
                     const std::filesystem::path& projectFile) {
    std::vector<std::filesystem::path> inputs = inputFilesOf(project);
    inputs.push_back(projectFile);
    if (file.extension() != projectExtension && holdsSourceOf(file, project))
        inputs.push_back(file);
    requireSafeOutput(file, inputs);
}

} // namespace

void requireOutsideProject(const std::filesystem::path& file, const Project& project,
                           const std::filesystem::path& projectFile) {
    requireNoSource(file, project, projectFile);
    if (hasAnyField(file, {"wheelbase", "files"}))
        requireSafeOutput(file, std::array{file});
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
    requireNoSource(file, project, {});
    writeProjectFile(project, file, job);
}

std::vector<std::filesystem::path> inputFilesOf(const Project& project) {
    std::vector<std::filesystem::path> files;
    for (const LogEntry& entry : project.logs)
        files.insert(files.end(), entry.files.begin(), entry.files.end());
    for (const RigEntry& entry : project.tyreLab.rigs)
        files.push_back(entry.file);
    if (project.simulator)
        for (const std::filesystem::path& file : filesOf(*project.simulator))
            files.push_back(file);
    return files;
}

void exportSheet(const Sheet& sheet, std::string_view format, const std::filesystem::path& file, const Project& project,
                 const std::filesystem::path& projectFile) {
    requireOutsideProject(file, project, projectFile);
    if (hasAnyField(file, {"command", "fmu"}))
        requireSafeOutput(file, std::array{file});
    writeFile(file, exportFormatNamed(format).write(sheet));
}

void exportVehicleFacts(const std::filesystem::path& file, const Project& project,
                        const std::filesystem::path& projectFile) {
    validate(project.vehicle);
    requireNoSource(file, project, projectFile);
    writeFile(file, toText(project.vehicle));
}

} // namespace twintrack
