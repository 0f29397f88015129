#pragma once

#include "core/progress.h"

#include <QCoreApplication>
#include <QFile>

#include <fmt/format.h>

// For benchmarks that work a window.
namespace mohreh::test {

// From a key or a click until the window has painted its result.
inline double millisecondsUntil(const std::function<void()>& action,
                                const std::function<bool()>& done) {
    const core::Stopwatch clock;
    action();
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
    return 1000 * clock.seconds();
}

inline void report(const char* what, std::vector<double> times) {
    std::ranges::sort(times);
    fmt::print("  {}: median {:.0f} ms, slowest {:.0f} ms\n", what, times[times.size() / 2],
               times.back());
}

inline void reportMemory() {
    QFile status("/proc/self/status");
    if (!status.open(QFile::ReadOnly))
        return;
    for (const QByteArray& line : status.readAll().split('\n')) {
        if (line.startsWith("VmHWM:"))
            fmt::print("  most memory: {} MB\n", line.simplified().split(' ')[1].toInt() / 1024);
    }
}

} // namespace mohreh::test
