#include "engine/workflow/shared_project_file.h"

#include "engine/workflow/project_io.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace twintrack {
namespace {

/// Makes a check and the save after it one step among processes. The folder is locked, since a save replaces the file.
/// A file system without locks leaves the check alone.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& file) {
        std::error_code unreachable;
        const auto folder = std::filesystem::weakly_canonical(file, unreachable).parent_path();
        descriptor_ = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC);
        ::flock(descriptor_, LOCK_EX);
    }
    ~FolderLock() { ::close(descriptor_); }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int descriptor_;
};

} // namespace

std::string stampOf(const std::filesystem::path& file) {
    struct stat status{};
    if (::stat(file.c_str(), &status) != 0)
        return {};
    return fmt::format("{}:{}:{}.{}", status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

std::filesystem::path unusedNameBeside(const std::filesystem::path& file) {
    std::filesystem::path other = file;
    std::error_code unreachable;
    for (int number = 2; std::filesystem::exists(other, unreachable); ++number)
        other.replace_filename(fmt::format("{}-{}{}", file.stem().string(), number, file.extension().string()));
    return other;
}

SharedProjectFile::SharedProjectFile(std::filesystem::path file, std::string stamp)
    : file_(std::move(file)), stamp_(std::move(stamp)) {}

SharedProjectFile::SharedProjectFile(const std::filesystem::path& file) : SharedProjectFile(file, stampOf(file)) {}

std::string SharedProjectFile::stamp() const {
    const std::scoped_lock lock(mutex_);
    return stamp_;
}

bool SharedProjectFile::changedElsewhere() const {
    const std::scoped_lock lock(mutex_);
    return differs();
}

bool SharedProjectFile::differs() const {
    const std::string now = stampOf(file_);
    return !now.empty() && now != stamp_;
}

void SharedProjectFile::save(const Project& project, const Job& job) {
    const std::scoped_lock lock(mutex_);
    const FolderLock otherProcesses(std::filesystem::absolute(file_));
    if (differs())
        throw ChangedElsewhere("{}: another window or a command has just changed it, so it was not replaced. Save "
                               "again to choose which version to keep.",
                               file_.string());
    saveProject(project, file_, job);
    stamp_ = stampOf(file_);
}

void SharedProjectFile::saveOrKeepBoth(const Project& project) {
    try {
        return save(project);
    } catch (const ChangedElsewhere&) {
        const std::filesystem::path other = unusedNameBeside(file_);
        SharedProjectFile(other, {}).saveOrKeepBoth(project);
        throw Failure("{}: a window or another command changed it meanwhile, so it was not replaced. The result is "
                      "in {}.",
                      file_.string(), other.string());
    }
}

} // namespace twintrack
