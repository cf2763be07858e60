#include "engine/core/files.h"
#include "engine/project/project_file.h"
#include "tests/support/folders.h"

#include <gtest/gtest.h>

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>
#include <random>
#include <thread>

namespace twintrack {
namespace {

/// About 800 kB, in which every sample is `mark`.
Project markedProject(double mark) {
    const Table table{std::vector<Column>(5, {"v", "m/s", std::vector(20'000, mark)}), 0};
    return {.vehicle = {.wheelbase = mark}, .logs = {{.sources = {{.name = "a.csv", .tables = {table}}}}}};
}

/// Throws unless the file is whole.
double markIn(const std::filesystem::path& file) {
    const Project project = readProjectFile(file);
    const Samples& last = project.logs.at(0).sources.at(0).tables.at(0).columns.at(4).values;
    EXPECT_EQ(std::count(last.begin(), last.end(), project.vehicle.wheelbase), 20'000);
    return project.vehicle.wheelbase;
}

std::ptrdiff_t filesIn(const test::ScratchFolder& folder) {
    return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

enum SaveOutcome { Saved, FailedAndSaidSo, FailedOtherwise };

/// Saves in a process of its own, after `hinder`.
pid_t saveInChild(const Project& project, const std::filesystem::path& file, const std::function<void()>& hinder) {
    if (const pid_t child = ::fork(); child != 0)
        return child;
    try {
        hinder();
        writeProjectFile(project, file);
        ::_exit(Saved);
    } catch (const Failure& failure) {
        ::_exit(std::string_view(failure.what()).contains("is unchanged") ? FailedAndSaidSo : FailedOtherwise);
    } catch (...) {
        ::_exit(FailedOtherwise);
    }
}

/// -1 if it was killed.
int outcomeOf(pid_t child) {
    int status = 0;
    ::waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

/// From now on the kernel answers these calls of this process as it does when the disk is full.
void answerNoSpace(const std::vector<unsigned>& calls) {
    std::vector<sock_filter> filter{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))};
    // A sanitizer tests an address by writing a few bytes from it to a pipe.
    filter.insert(filter.end(),
                  {BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_write, 0, 4),
                   BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[2])),
                   BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, 256, 1, 0), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
                   BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))});
    for (const unsigned call : calls)
        filter.insert(filter.end(), {BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1),
                                     BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSPC)});
    filter.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
    const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
    if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0)
        ::_exit(FailedOtherwise);
}

TEST(InterruptedSave, TwoHundredKillsLeaveTheOldProjectOrTheNew) {
    using Clock = std::chrono::steady_clock;
    const test::ScratchFolder folder;
    const auto file = folder / "p.twintrack";
    const auto start = Clock::now();
    ASSERT_EQ(outcomeOf(saveInChild(markedProject(1), file, [] {})), Saved);
    std::chrono::duration<double> span = Clock::now() - start;

    std::mt19937 random(1);
    double old = 1;
    int kills = 0;
    int leftTheNew = 0;
    for (int mark = 2; kills < 200; ++mark) {
        ASSERT_LT(mark, 5000) << "The saves end before they can be killed.";
        const pid_t child = saveInChild(markedProject(mark), file, [] {});
        std::this_thread::sleep_for(span * std::uniform_real_distribution()(random));
        ::kill(child, SIGKILL);
        const bool killed = outcomeOf(child) == -1;
        span *= killed ? 1.02 : 0.9; // so that the moments cover the whole save, however busy the machine is
        const double found = markIn(file);
        ASSERT_TRUE(found == mark || (killed && found == old)) << "after " << kills << " kills";
        kills += killed ? 1 : 0;
        leftTheNew += killed && found == mark ? 1 : 0;
        old = found;
    }
    const std::ptrdiff_t drafts = filesIn(folder) - 1;
    EXPECT_GT(drafts, 0) << "No kill came while the file was being written.";
    std::cout << "Of 200 kills, " << drafts << " came while the draft existed, and " << leftTheNew
              << " after the rename.\n";
}

TEST(InterruptedSave, AFullDiskAtEachStageLeavesTheOldProjectAndSaysSo) {
    const std::map<std::string, std::vector<unsigned>> stages{
        {"create", {SYS_openat}}, {"write", {SYS_write, SYS_writev}}, {"close", {SYS_close}},
        {"sync", {SYS_fsync}},    {"permissions", {SYS_fchmodat}},
#ifdef SYS_rename
        {"rename", {SYS_rename}}};
#else
        {"rename", {SYS_renameat}}};
#endif
    const test::ScratchFolder folder;
    const auto file = folder / "p.twintrack";
    writeProjectFile(markedProject(1), file);
    for (const auto& stage : stages) {
        SCOPED_TRACE(stage.first);
        EXPECT_EQ(outcomeOf(saveInChild(markedProject(2), file, [&] { answerNoSpace(stage.second); })),
                  FailedAndSaidSo);
        EXPECT_EQ(markIn(file), 1);
        EXPECT_EQ(filesIn(folder), 1);
    }
}

TEST(InterruptedSave, RoomForOnlyAPartLeavesTheOldProjectAndSaysSo) {
    const test::ScratchFolder folder;
    const auto file = folder / "p.twintrack";
    writeProjectFile(markedProject(1), file);
    const rlim_t whole = std::filesystem::file_size(file);
    const auto saveWithin = [&](rlim_t room) {
        return outcomeOf(saveInChild(markedProject(2), file, [room] {
            const rlimit limit{room, room};
            std::signal(SIGXFSZ, SIG_IGN);
            ::setrlimit(RLIMIT_FSIZE, &limit);
        }));
    };
    for (const rlim_t room : {rlim_t{0}, rlim_t{1}, rlim_t{4096}, whole / 2, whole - 1}) {
        SCOPED_TRACE(room);
        EXPECT_EQ(saveWithin(room), FailedAndSaidSo);
        EXPECT_EQ(markIn(file), 1);
        EXPECT_EQ(filesIn(folder), 1);
    }
    EXPECT_EQ(saveWithin(whole), Saved);
    EXPECT_EQ(markIn(file), 2);
}

} // namespace
} // namespace twintrack
