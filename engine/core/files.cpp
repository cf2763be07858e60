#include "engine/core/files.h"

#include "engine/core/error.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <sstream>

namespace twintrack {
namespace fs = std::filesystem;
namespace {

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

std::error_code syncToDisk(const fs::path& path) {
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return lastSystemError();
    const std::error_code error = ::fsync(descriptor) == 0 ? std::error_code() : lastSystemError();
    ::close(descriptor);
    return error;
}

[[noreturn]] void failToWrite(const fs::path& file, const std::error_code& error) {
    throw Failure("{}: cannot be written ({}). Any earlier file of that name is unchanged. Check the folder, its "
                  "permissions and the free space.",
                  file.string(), error.message());
}

constexpr std::string_view draftPrefix = ".twintrack-";
constexpr std::string_view draftSuffix = ".tmp";

/// A program that is killed while it writes leaves its draft. None that is in use rests for a day.
void removeForgottenDrafts(const fs::path& folder) {
    const auto yesterday = fs::file_time_type::clock::now() - std::chrono::hours(24);
    std::error_code ignored;
    for (fs::directory_iterator entry(folder, ignored); entry != fs::directory_iterator(); entry.increment(ignored))
        if (const std::string name = entry->path().filename();
            name.starts_with(draftPrefix) && name.ends_with(draftSuffix) && entry->last_write_time(ignored) < yesterday)
            fs::remove(*entry, ignored);
}

} // namespace

std::string readFile(const fs::path& file) {
    if (fs::is_directory(file))
        throw InputError("{}: this is a folder. Name a file.", file.string());
    const std::ifstream stream(file, std::ios::binary);
    if (!stream)
        throw InputError("{}: cannot be opened ({}). Check the path.", file.string(), lastSystemError().message());
    std::ostringstream content;
    content << stream.rdbuf();
    return std::move(content).str();
}

void replaceFile(const fs::path& file, const std::function<void(const fs::path&)>& write) {
    const fs::path target = fs::weakly_canonical(fs::absolute(file)); // a link keeps pointing at the new content
    if (fs::exists(target) && !fs::is_regular_file(target))
        throw InputError("{}: this is not an ordinary file. Name a file to write.", file.string());
    if (fs::exists(target) && ::access(target.c_str(), W_OK) != 0)
        failToWrite(file, lastSystemError()); // a rename would pay no heed to a read-only file
    removeForgottenDrafts(target.parent_path());
    const fs::path draft = target.parent_path() /
                           fmt::format("{}{}-{:08x}{}", draftPrefix, ::getpid(), std::random_device()(), draftSuffix);
    std::error_code error;
    try {
        write(draft);
    } catch (...) {
        fs::remove(draft, error);
        throw;
    }
    error = syncToDisk(draft);
    if (!error && fs::exists(target))
        fs::permissions(draft, fs::status(target).permissions(), error);
    if (!error)
        fs::rename(draft, target, error);
    if (error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        failToWrite(file, error);
    }
    // Some file systems cannot sync a folder. The file is in place either way.
    std::ignore = syncToDisk(target.parent_path());
}

void writeFile(const fs::path& file, std::string_view content) {
    replaceFile(file, [&](const fs::path& draft) {
        std::ofstream stream(draft, std::ios::binary);
        stream << content;
        stream.close();
        if (!stream)
            failToWrite(file, lastSystemError());
    });
}

void requireSafeOutput(const fs::path& output, std::span<const fs::path> inputs) {
    std::error_code absent;
    if (!fs::is_directory(fs::absolute(output).parent_path(), absent))
        throw InputError("{}: its folder does not exist. Create it, or choose another.", output.string());
    for (const fs::path& input : inputs)
        if (fs::equivalent(output, input, absent))
            throw InputError("{}: this file is an input, and is never replaced. Choose another name for the output.",
                             output.string());
}

} // namespace twintrack
