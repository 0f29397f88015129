#include "judge/run/supervisor.h"

#if !defined(Q_OS_LINUX) && !defined(Q_OS_WIN)

#include "core/progress.h"

namespace mohreh::judge {

std::shared_ptr<Identity> newIdentity() {
    return nullptr;
}

struct Supervisor::System {
    core::Stopwatch clock;
};

Supervisor::Supervisor(QProcess& process)
    : process_(process), system_(std::make_unique<System>()) {}

Supervisor::~Supervisor() = default;

void Supervisor::start(const Launch& launch) {
    process_.start(launch.command.first(), launch.command.mid(1));
}

qint64 Supervisor::bytesInDeletedFiles() const {
    return 0;
}

Usage Supervisor::usageSoFar() const {
    return {system_->clock.seconds()};
}

void Supervisor::end() {
    process_.kill();
}

Ending Supervisor::ending() const {
    return {process_.exitStatus() == QProcess::CrashExit, process_.exitCode()};
}

} // namespace mohreh::judge

#endif
