#include "judge/run/supervisor.h"

#ifdef Q_OS_LINUX

#include "judge/error.h"
#include "judge/run/supervisor_report.h"

#include <csignal>
#include <cstring>
#include <fstream>
#include <sstream>
#include <sys/mman.h>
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

void addUsageOfChildren(qint64 parent, Usage& usage) {
    std::ifstream children(fmt::format("/proc/{0}/task/{0}/children", parent));
    for (qint64 child = 0; children >> child;) {
        std::string line;
        std::getline(std::ifstream(fmt::format("/proc/{}/stat", child)), line);
        // As proc(5) numbers them. Fields 2 and 3 are a name in brackets, and a letter.
        std::array<double, 25> fields{};
        std::istringstream numbers(line.substr(std::min(line.size(), line.rfind(')') + 4)));
        for (std::size_t field = 4; field < fields.size(); ++field)
            numbers >> fields[field];
        usage.seconds += (fields[14] + fields[15] + fields[16] + fields[17]) / sysconf(_SC_CLK_TCK);
        usage.bytes += static_cast<std::size_t>(fields[24]) * sysconf(_SC_PAGESIZE);
        addUsageOfChildren(child, usage);
    }
}

} // namespace

struct Supervisor::System {
    int report = newFileInMemory();
};

Supervisor::Supervisor(QProcess& process)
    : process_(process), system_(std::make_unique<System>()) {}

Supervisor::~Supervisor() {
    close(system_->report);
}

void Supervisor::start(const QStringList& command, const Limits& limits) {
    process_.start(supervisorPath(),
                   QStringList{QString::number(getpid()), QString::number(limits.megabytes << 20),
                               pathOf(system_->report)} +
                       command);
}

Usage Supervisor::usageSoFar() const {
    Usage usage;
    addUsageOfChildren(process_.processId(), usage);
    return usage;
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
            report.startError != 0 ? std::strerror(report.startError) : ""};
}

} // namespace mohreh::judge

#endif
