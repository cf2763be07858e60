#include "tests/support/folders.h"

#include "engine/core/error.h"
#include "engine/core/files.h"

#include <cstdlib>

namespace twintrack::test {

ScratchFolder::ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "twintrack-test-XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr)
        throw Failure("{}: cannot be created", pattern);
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name, std::string_view content) const {
    writeFile(path_ / name, content);
    return path_ / name;
}

bool succeeds(const std::string& command) {
    return std::system(command.c_str()) == 0; // NOLINT(bugprone-command-processor): the tests write these commands
}

} // namespace twintrack::test
