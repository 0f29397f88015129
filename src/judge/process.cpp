#include "judge/process.h"

#include "core/phrase.h"
#include "core/progress.h"

#include <QDir>

#ifdef __linux__

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace mohreh::judge {
namespace {

constexpr std::size_t mostErrors = 8000;

std::string markVariable(const std::string& mark) {
    return "MOHREH_CHECK=" + mark;
}

class Pipe {
public:
    Pipe() {
        if (pipe2(ends_.data(), O_CLOEXEC) != 0)
            throw Error(std::strerror(errno));
        fcntl(ends_[0], F_SETFL, O_NONBLOCK);
    }
    ~Pipe() {
        closeEnd(0);
        closeEnd(1);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    int end(int index) const { return ends_[index]; }
    void closeEnd(int index) {
        if (ends_[index] >= 0)
            close(std::exchange(ends_[index], -1));
    }

    // One read, of which `text` keeps up to `most` bytes. False if there was nothing.
    bool readInto(std::string& text, std::size_t most) {
        std::array<char, 1 << 16> buffer;
        const ssize_t count = ends_[0] < 0 ? -1 : read(ends_[0], buffer.data(), buffer.size());
        if (count == 0)
            closeEnd(0);
        if (count > 0)
            text.append(buffer.data(), std::min<std::size_t>(count, most - text.size()));
        return count > 0;
    }

private:
    std::array<int, 2> ends_{-1, -1};
};

pid_t spawn(const Launch& launch, const Pipe& output, const Pipe& errors) {
    std::vector<std::string> words = launch.command;
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    std::string mark = markVariable(launch.mark);
    std::vector<char*> variables{mark.data()};
    for (char** variable = environ; *variable != nullptr; ++variable)
        variables.push_back(*variable);
    variables.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, launch.inputFile.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, output.end(1), 1);
    posix_spawn_file_actions_adddup2(&actions, errors.end(1), 2);
    posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    pid_t pid = 0;
    const int fault =
        posix_spawn(&pid, arguments[0], &actions, &attributes, arguments.data(), variables.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (fault != 0)
        throw Error(core::tr("{0}: cannot be started: {1}").with(words[0], std::strerror(fault)));
    return pid;
}

std::size_t residentBytes(pid_t pid) {
    std::size_t pages = 0;
    std::ifstream(fmt::format("/proc/{}/statm", pid)) >> pages >> pages;
    std::size_t bytes = pages * sysconf(_SC_PAGESIZE);
    std::ifstream children(fmt::format("/proc/{0}/task/{0}/children", pid));
    for (pid_t child = 0; children >> child;)
        bytes += residentBytes(child);
    return bytes;
}

// It is left unreaped, so that its number still names its group.
bool hasEnded(pid_t pid) {
    siginfo_t info{};
    return waitid(P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

} // namespace

Run runProcess(const Launch& launch, const std::stop_token& stop) {
    Pipe output;
    Pipe errors;
    const pid_t pid = spawn(launch, output, errors);
    output.closeEnd(1);
    errors.closeEnd(1);
    const std::size_t mostBytes = launch.limits.megabytes << 20;
    const core::Stopwatch clock;
    Run run;
    for (double nextWeighing = 0.005; run.end == Run::End::Exited && !hasEnded(pid);) {
        std::array<pollfd, 2> pipes{{{output.end(0), POLLIN, 0}, {errors.end(0), POLLIN, 0}}};
        const timespec patience{0,
                                output.end(0) < 0 && clock.seconds() < 0.02 ? 50'000 : 2'000'000};
        ppoll(pipes.data(), pipes.size(), &patience, nullptr);
        output.readInto(run.output, launch.mostOutput + 1);
        errors.readInto(run.errors, mostErrors);
        if (clock.seconds() > nextWeighing) {
            nextWeighing += 0.005;
            run.end = residentBytes(pid) > mostBytes ? Run::End::TooLarge : run.end;
        }
        run.end = clock.seconds() > launch.limits.seconds ? Run::End::TooSlow : run.end;
        run.end = run.output.size() > launch.mostOutput ? Run::End::Flooded : run.end;
        run.end = stop.stop_requested() ? Run::End::Stopped : run.end;
    }
    kill(-pid, SIGKILL);
    int status = 0;
    rusage usage{};
    while (wait4(pid, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    while (run.output.size() <= launch.mostOutput &&
           output.readInto(run.output, launch.mostOutput + 1)) {
    }
    errors.readInto(run.errors, mostErrors);
    if (run.end != Run::End::Exited)
        return run;

    // A child's peak starts out as its parent's, so it tells only of one above ours.
    rusage own{};
    getrusage(RUSAGE_SELF, &own);
    const bool tooLarge = usage.ru_maxrss > own.ru_maxrss &&
                          static_cast<std::size_t>(usage.ru_maxrss) * 1024 > mostBytes;
    run.end = tooLarge              ? Run::End::TooLarge
              : WIFSIGNALED(status) ? Run::End::Signalled
                                    : Run::End::Exited;
    run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    return run;
}

void endMarked(const std::string& mark) {
    for (const QString& number : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs)) {
        std::ifstream variables("/proc/" + number.toStdString() + "/environ");
        for (std::string variable; std::getline(variables, variable, '\0');) {
            if (variable == markVariable(mark))
                kill(number.toInt(), SIGKILL);
        }
    }
}

} // namespace mohreh::judge

#else // Elsewhere there is no limit on memory, and children are not followed.

#include <QProcess>

namespace mohreh::judge {

Run runProcess(const Launch& launch, const std::stop_token& stop) {
    QStringList words;
    for (const std::string& word : launch.command)
        words << QString::fromStdString(word);
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(launch.folder));
    process.setStandardInputFile(QString::fromStdString(launch.inputFile));
    process.start(words.first(), words.mid(1));
    if (!process.waitForStarted())
        throw Error(core::tr("{0}: cannot be started: {1}")
                        .with(launch.command[0], process.errorString().toStdString()));
    const core::Stopwatch clock;
    Run run;
    for (bool running = true; running && run.end == Run::End::Exited;) {
        running = !process.waitForFinished(5) && process.state() != QProcess::NotRunning;
        run.output += process.readAllStandardOutput().toStdString();
        run.errors = (run.errors + process.readAllStandardError().toStdString()).substr(0, 8000);
        run.end = running && clock.seconds() > launch.limits.seconds ? Run::End::TooSlow : run.end;
        run.end = run.output.size() > launch.mostOutput ? Run::End::Flooded : run.end;
        run.end = stop.stop_requested() ? Run::End::Stopped : run.end;
    }
    process.kill();
    process.waitForFinished();
    if (run.end == Run::End::Exited && process.exitStatus() == QProcess::CrashExit)
        run.end = Run::End::Signalled;
    run.code = process.exitCode();
    return run;
}

void endMarked(const std::string& /*mark*/) {}

} // namespace mohreh::judge

#endif
