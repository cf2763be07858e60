#include "engine/core/files.h"

#include "engine/core/error.h"
#include "tests/support/folders.h"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>

namespace twintrack {
namespace {

TEST(Files, AWriteThatRunsOutOfSpaceLeavesTheOldFileAndNoDraft) {
    const test::ScratchFolder folder;
    const auto file = folder.write("sheet.json", "old");
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{100, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    EXPECT_THROW(writeFile(file, std::string(1000, 'x')), Failure);
    setrlimit(RLIMIT_FSIZE, &before);

    EXPECT_EQ(readFile(file), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, ADraftThatWasLeftADayAgoIsRemoved) {
    const test::ScratchFolder folder;
    const std::array files{folder.write(".twintrack-1-0.tmp", ""), folder.write("notes.tmp", ""),
                           folder.write(".twintrack-2-0.tmp", "")};
    for (const auto& old : {files[0], files[1]})
        std::filesystem::last_write_time(old, std::filesystem::last_write_time(old) - std::chrono::hours(25));
    writeFile(folder / "sheet.json", "new");
    EXPECT_FALSE(std::filesystem::exists(files[0]));
    EXPECT_TRUE(std::filesystem::exists(files[1]) && std::filesystem::exists(files[2]));
}

TEST(Files, AnInputIsRefusedAsOutputUnderAnotherName) {
    const test::ScratchFolder folder;
    const std::array inputs{folder.write("log.csv", "data")};
    std::filesystem::create_symlink(inputs[0], folder / "link.csv");
    EXPECT_THROW(requireSafeOutput(folder / "link.csv", inputs), InputError);
    EXPECT_NO_THROW(requireSafeOutput(folder / "new.csv", inputs));
}

} // namespace
} // namespace twintrack
