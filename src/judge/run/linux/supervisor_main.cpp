// Usage: supervisor PARENT STACK-BYTES REPORT-FILE [CONFINEMENT] -- PROGRAM [ARG...]
// where CONFINEMENT is FILTER-FILE MOST-THREADS MOST-FILE-BYTES [READABLE-PATH...]
// Runs a program on Linux, and ends it with all that it has started: when it ends itself, on
// SIGTERM, and when the parent is gone. It starts for every case, so it uses only the C library.
#include "judge/run/linux/restrictions.h"
#include "judge/run/linux/supervisor_report.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

using namespace mohreh::judge;

// The child shares our memory and our open files until it is the program, and fills in the end.
struct Start {
    std::size_t stackBytes = 0;
    std::span<char*> confinement = {};
    char** command = nullptr;
    int error = 0;
    int questions = -1;
};

void prepareProgram(std::size_t stackBytes) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = std::min<rlim_t>(std::max<rlim_t>(stackBytes, 8 << 20), stack.rlim_max);
    setrlimit(RLIMIT_STACK, &stack);
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);
    for (int number = 1; number <= SIGSYS; ++number)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
}

void confine(Start& start) {
    constexpr unsigned closeOnExec = 4;
    syscall(SYS_close_range, 3, ~0U, closeOnExec); // whatever Mohreh itself was left with
    const rlim_t fileBytes = std::strtoull(start.confinement[2], nullptr, 10);
    const rlimit fileSize{fileBytes, fileBytes};
    setrlimit(RLIMIT_FSIZE, &fileSize);
    const int filter = open(start.confinement[0], O_RDONLY | O_CLOEXEC);
    dropPrivileges();
    if (start.confinement.size() > 3)
        hideFiles(start.confinement.subspan(3));
    start.questions = filterCalls(filter);
}

// A process that Mohreh started while it copied this program holds the copy open for writing, until
// its own exec.
void execute(char* const* command) {
    constexpr int mostTries = 1000;
    for (int tries = 1; execv(command[0], command) != 0 && errno == ETXTBSY && tries < mostTries;
         ++tries)
        usleep(5000);
}

int becomeProgram(void* shared) {
    Start& start = *static_cast<Start*>(shared);
    prepareProgram(start.stackBytes);
    if (!start.confinement.empty())
        confine(start);
    execute(start.command);
    start.error = errno;
    return 1;
}

// fork() is slower, and posix_spawn() cannot make the program end when we are killed.
pid_t startProgram(Start& start) {
    alignas(16) static std::array<char, 1 << 16> stack;
    return clone(becomeProgram, stack.data() + stack.size(),
                 CLONE_VM | CLONE_VFORK | CLONE_FILES | SIGCHLD, &start);
}

// The program is left unreaped, so that its number still names its group.
void serveUntilEndOrRequest(pid_t program, const Start& start) {
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGTERM);
    std::array<pollfd, 2> sources{
        {{signalfd(-1, &awaited, 0), POLLIN, 0}, {start.questions, POLLIN, 0}}};
    auto& [signals, questions] = sources;
    for (siginfo_t ended{}; ended.si_pid == 0;) {
        poll(sources.data(), sources.size(), -1);
        if ((questions.revents & POLLIN) != 0)
            answerCall(questions.fd, std::atoi(start.confinement[1]));
        else if (questions.revents != 0)
            questions.fd = -1;
        if (signals.revents == 0)
            continue;
        if (sigwaitinfo(&awaited, nullptr) == SIGTERM)
            return;
        waitid(P_PID, program, &ended, WEXITED | WNOHANG | WNOWAIT);
    }
}

// Whatever left the program's group has become our child by now, or does when its parent ends.
void endOrphans() {
    for (bool found = true; found && waitpid(-1, nullptr, WNOHANG) >= 0;) {
        std::FILE* children = std::fopen("/proc/thread-self/children", "r");
        if (children == nullptr)
            return;
        found = false;
        for (pid_t child = 0; std::fscanf(children, "%d", &child) == 1; found = true) {
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
        }
        std::fclose(children);
    }
}

double secondsOf(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

} // namespace

int main(int argc, char** argv) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    signal(SIGCHLD, SIG_DFL);
    setsid();
    prctl(PR_SET_NAME, "supervisor");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    char** dashes = std::find_if(argv, argv + argc,
                                 [](const char* word) { return std::strcmp(word, "--") == 0; });
    if (dashes < argv + 4 || dashes == argv + argc || getppid() != std::atoi(argv[1]))
        return 1;
    const int reportFile = open(argv[3], O_WRONLY | O_CLOEXEC);
    Start start{std::strtoull(argv[2], nullptr, 10), {argv + 4, dashes}, dashes + 1};
    const pid_t program = startProgram(start);
    if (program < 0)
        return 1;
    SupervisorReport report{.startError = start.error, .guardsProcesses = start.questions >= 0};
    serveUntilEndOrRequest(program, start);
    kill(program, SIGKILL);
    kill(-program, SIGKILL);
    waitpid(program, &report.status, 0);
    endOrphans();

    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    report.seconds = secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime);
    report.peakBytes = static_cast<std::size_t>(usage.ru_maxrss) * 1024;
    report.bytesRead = lseek(0, 0, SEEK_CUR); // we share its place in the file
    return write(reportFile, &report, sizeof report) == sizeof report ? 0 : 1;
}
