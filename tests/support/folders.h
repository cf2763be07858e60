#pragma once

#include <filesystem>
#include <string_view>

namespace twintrack::test {

/// A path below ../shared/data, where other people's logs may lie. Tests run in the project's root, and skip where
/// the path does not exist.
inline std::filesystem::path sharedData(const std::filesystem::path& below) {
    return std::filesystem::absolute("../shared/data" / below).lexically_normal();
}

/// A new folder that is removed with its content at the end of the scope.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }
    /// Writes a file here, and gives its path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view content) const;

private:
    std::filesystem::path path_;
};

/// Whether this shell command exits with status 0.
bool succeeds(const std::string& command);

} // namespace twintrack::test
