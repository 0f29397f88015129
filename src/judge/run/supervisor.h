#pragma once

#include "judge/run/process.h"

#include <QProcess>

#include <memory>

namespace mohreh::judge {

struct Usage {
    double seconds = 0;
    std::size_t bytes = 0;
};

struct Ending {
    bool signalled = false;
    int code = 0;
    Usage usage = {};
    std::optional<qint64> bytesRead = {};
    std::string whyNotStarted = {};
    bool guardedProcesses = false;
};

// All that running a program needs from the system. On Linux `linux/supervisor_main.cpp` stands
// between us and the program, and on Windows a Job object holds it; either ends it and its children
// however we end. Elsewhere time is by the clock, and nothing else is measured or confined.
class Supervisor {
public:
    // The process must outlive it.
    explicit Supervisor(QProcess& process);
    ~Supervisor();
    Supervisor(const Supervisor&) = delete;
    Supervisor& operator=(const Supervisor&) = delete;

    void start(const Launch& launch);
    Usage usageSoFar() const;
    // Those that are still open, which no folder shows.
    qint64 bytesInDeletedFiles() const;
    // It does not wait.
    void end();
    // Once the process has finished. It may throw StartError.
    Ending ending() const;

private:
    struct System;

    QProcess& process_;
    std::unique_ptr<System> system_;
};

} // namespace mohreh::judge
