#include "judge/run/supervisor.h"

#ifdef Q_OS_LINUX

#include "judge/error.h"
#include "judge/run/linux/call_filter.h"
#include "judge/run/linux/process_tree.h"
#include "judge/run/linux/supervisor_report.h"

#include <csignal>
#include <cstring>
#include <fstream>
#include <map>
#include <sstream>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace mohreh::embedded {
extern const std::string_view supervisor;
} // namespace mohreh::embedded

namespace mohreh::judge {
namespace {

[[noreturn]] void failToMakeFile() {
    throw Error({core::tr("a temporary file cannot be written: {0}"), std::strerror(errno)});
}

int newFileInMemory() {
    const int file = memfd_create("supervisor", MFD_CLOEXEC);
    if (file < 0)
        failToMakeFile();
    return file;
}

QString pathOf(int file) {
    return QString("/proc/%1/fd/%2").arg(getpid()).arg(file);
}

// The program lies inside our own, so that it cannot be missing or of another version.
QString supervisorPath() {
    static const QString path = [] {
        const std::string_view bytes = embedded::supervisor;
        const int file = newFileInMemory();
        if (write(file, bytes.data(), bytes.size()) != std::ssize(bytes))
            failToMakeFile();
        return pathOf(file);
    }();
    return path;
}

void addUsageOf(pid_t process, Usage& usage) {
    std::string line;
    std::getline(std::ifstream(fmt::format("/proc/{}/stat", process)), line);
    // As proc(5) numbers them. Fields 2 and 3 are a name in brackets, and a letter.
    std::array<double, 25> fields{};
    std::istringstream numbers(line.substr(std::min(line.size(), line.rfind(')') + 4)));
    for (std::size_t field = 4; field < fields.size(); ++field)
        numbers >> fields[field];
    usage.seconds += (fields[14] + fields[15] + fields[16] + fields[17]) / sysconf(_SC_CLK_TCK);
    usage.bytes += static_cast<std::size_t>(fields[24]) * sysconf(_SC_PAGESIZE);
}

} // namespace

std::shared_ptr<Identity> newIdentity() {
    return nullptr;
}

struct Supervisor::System {
    int report = newFileInMemory();
};

Supervisor::Supervisor(QProcess& process)
    : process_(process), system_(std::make_unique<System>()) {}

Supervisor::~Supervisor() {
    close(system_->report);
}

void Supervisor::start(const Launch& launch) {
    QStringList arguments{QString::number(getpid()), QString::number(launch.limits.megabytes << 20),
                          pathOf(system_->report)};
    if (const auto& confinement = launch.confinement) {
        arguments << pathOf(callFilterFile()) << QString::number(Confinement::mostProcesses)
                  << QString::number(confinement->mostBytesWritten + 1);
        if (confinement->hidesFiles)
            arguments << "." << confinement->tools << confinement->own;
    }
    process_.start(supervisorPath(), arguments << "--" << launch.command);
}

Usage Supervisor::usageSoFar() const {
    Usage usage;
    const auto supervisor = static_cast<pid_t>(process_.processId());
    forEachThreadUnder(supervisor, [&](pid_t process, pid_t thread) {
        if (thread == process && process != supervisor)
            addUsageOf(process, usage);
    });
    return usage;
}

qint64 Supervisor::bytesInDeletedFiles() const {
    std::map<ino_t, qint64> sizes;
    const auto supervisor = static_cast<pid_t>(process_.processId());
    forEachThreadUnder(supervisor, [&](pid_t process, pid_t thread) {
        if (thread != process || process == supervisor)
            return;
        forEachNumberIn(procPath("/proc/%d/fd", process).data(), [&](int file) {
            struct stat status{};
            if (stat(procPath("/proc/%d/fd/%d", process, file).data(), &status) == 0 &&
                S_ISREG(status.st_mode) && status.st_nlink == 0)
                sizes[status.st_ino] = status.st_size;
        });
    });
    qint64 bytes = 0;
    for (const auto& [file, size] : sizes)
        bytes += size;
    return bytes;
}

void Supervisor::end() {
    process_.terminate();
}

Ending Supervisor::ending() const {
    SupervisorReport report;
    if (read(system_->report, &report, sizeof report) !=
        sizeof report) // the supervisor itself was killed
        return {true, SIGKILL};
    const bool signalled = WIFSIGNALED(report.status);
    return {signalled,
            signalled ? WTERMSIG(report.status) : WEXITSTATUS(report.status),
            {report.seconds, report.peakBytes},
            report.bytesRead,
            report.startError != 0 ? std::strerror(report.startError) : "",
            report.guardsProcesses};
}

} // namespace mohreh::judge

#endif
