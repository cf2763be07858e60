#pragma once

#include "engine/workflow/shared_project_file.h"

class QLockFile;

namespace twintrack {

/// Unsaved work, kept on disk in case its program dies. It stays there until it is discarded, and is locked for as long
/// as this object lives: so a copy that can be locked has been abandoned. One thread at a time may use it.
class RecoveryCopy {
public:
    /// A new copy below `store`. Nothing is on disk before write().
    static std::shared_ptr<RecoveryCopy> makeIn(const std::filesystem::path& store);
    /// Newest first.
    static std::vector<std::shared_ptr<RecoveryCopy>> abandonedIn(const std::filesystem::path& store);

    explicit RecoveryCopy(std::filesystem::path folder);
    ~RecoveryCopy();

    /// `origin` is null for a project that was never saved. Throws Failure, and leaves any earlier copy whole.
    void write(const Project& project, const SharedProjectFile* origin, const Job& job = {});
    void discard();

    /// An ordinary project file.
    [[nodiscard]] std::filesystem::path file() const;
    /// The project's own file, with the version that the work started from. Null if it has none.
    [[nodiscard]] std::shared_ptr<SharedProjectFile> origin() const;

private:
    std::filesystem::path folder_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace twintrack
