#pragma once

#include "engine/core/error.h"
#include "engine/core/job.h"
#include "engine/project/project.h"

#include <mutex>

namespace twintrack {

/// Differs after any write to the file. Empty if there is no file.
std::string stampOf(const std::filesystem::path& file);

/// NAME-2.EXTENSION, or the next number that is free.
std::filesystem::path unusedNameBeside(const std::filesystem::path& file);

/// A save was refused, because another window or command has written the file.
class ChangedElsewhere : public Failure {
public:
    using Failure::Failure;
};

/// A project's file, which other windows and commands may write too. It remembers the version that was last read or
/// written here, and replaces no other. Any thread may use it.
class SharedProjectFile {
public:
    /// `stamp` is that of the version which may be replaced.
    SharedProjectFile(std::filesystem::path file, std::string stamp);
    /// What the file holds now may be replaced.
    explicit SharedProjectFile(const std::filesystem::path& file);

    [[nodiscard]] const std::filesystem::path& path() const { return file_; }
    /// These two wait for a save that is under way.
    [[nodiscard]] std::string stamp() const;
    [[nodiscard]] bool changedElsewhere() const;

    /// saveProject(), or throws ChangedElsewhere.
    void save(const Project& project, const Job& job = {});
    /// For a save that cannot ask: if the file has changed, writes a new one beside it, and throws Failure naming that.
    void saveOrKeepBoth(const Project& project);

private:
    [[nodiscard]] bool differs() const;

    const std::filesystem::path file_;
    mutable std::mutex mutex_;
    std::string stamp_;
};

} // namespace twintrack
