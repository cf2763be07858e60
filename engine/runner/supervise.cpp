#include "engine/runner/supervise.h"

#include "engine/simulation/external/process.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <fstream>
#include <iostream>

namespace twintrack {
namespace {

std::vector<pid_t> ownChildren() {
    std::vector<pid_t> children;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        // "pid (name) state parent …", where the name may hold anything.
        std::string line;
        std::getline(std::ifstream(entry.path() / "stat"), line, '\0');
        const std::size_t nameEnd = line.rfind(") ");
        if (nameEnd != std::string::npos && std::stoi(line.substr(nameEnd + 4)) == getpid())
            children.push_back(std::stoi(line));
    }
    return children;
}

/// Orphans come to this process, so ending its children until none is left ends the whole tree.
void endDescendants() {
    do
        for (const pid_t child : ownChildren())
            kill(child, SIGKILL);
    while (wait(nullptr) > 0);
}

/// True once `child` has ended, false if another signal or the end of `patience` came first.
bool awaitEnd(pid_t child, const sigset_t& signals, const timespec* patience, int& status) {
    while (sigtimedwait(&signals, nullptr, patience) == SIGCHLD || errno == EINTR) {
        for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
            if (ended == child)
                return true;
        errno = 0;
    }
    return false;
}

} // namespace

int supervise(char** command) {
    sigset_t signals;
    sigset_t before;
    sigemptyset(&signals);
    for (const int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP})
        sigaddset(&signals, signal);
    sigprocmask(SIG_BLOCK, &signals, &before);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);

    const pid_t child = fork();
    if (child == 0) {
        setsid();
        sigprocmask(SIG_SETMASK, &before, nullptr);
        execvp(command[0], command);
    }
    if (child <= 0) {
        std::cerr << command[0] << ": " << std::strerror(errno) << '\n';
        _exit(notStartedStatus);
    }

    int status = 0;
    errno = 0;
    const bool finished = awaitEnd(child, signals, nullptr, status);
    if (finished && status == 0)
        return 0;
    // A cluster's launcher needs a moment to pass the request on to its job.
    constexpr timespec grace{2, 0};
    if (kill(-child, SIGTERM) == 0 && !finished)
        awaitEnd(child, signals, &grace, status);
    endDescendants();
    return finished && WIFEXITED(status) ? WEXITSTATUS(status)
                                         : signalledStatus + (finished ? WTERMSIG(status) : SIGTERM);
}

} // namespace twintrack
