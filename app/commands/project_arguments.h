#pragma once

#include "app/commands/import_arguments.h"
#include "engine/project/project.h"

namespace twintrack {

/// The arguments of every command that trains: a saved project, or the vehicle and logs for a new one, or both.
struct ProjectArguments {
    std::filesystem::path project;
    std::filesystem::path vehicle;
    std::vector<std::filesystem::path> training;
    std::vector<std::filesystem::path> validation;
    ImportArguments import;
    std::vector<std::string> masks;
    std::optional<std::uint32_t> seed;
    std::optional<int> threads;

    void declare(Command& command, const std::string& projectHelp);
    [[nodiscard]] bool namesEnough() const { return !project.empty() || (!vehicle.empty() && !training.empty()); }
    /// Also sets the thread budget.
    [[nodiscard]] Project read(const Job& job) const;
    /// The files that no output may replace, apart from the project's own.
    [[nodiscard]] std::vector<std::filesystem::path> inputsOf(const Project& made) const;
};

} // namespace twintrack
