#pragma once

#include "judge/run/confinement.h"

#include <QMap>
#include <QStringList>

#include <map>
#include <optional>
#include <stop_token>

namespace mohreh::judge {

struct Limits {
    double seconds = 10; // of the processor
    std::size_t megabytes = 1024;

    // For a program that waits. It is generous, so that a busy machine changes no verdict.
    double secondsByTheClock() const { return 4 * seconds + 5; }
};

// How much of its standard error is kept: half from the start, and half from the end.
inline constexpr std::size_t usualErrors = 8000;

struct Launch {
    QStringList command; // the program's full path first
    QString folder;      // to run in
    QString inputFile;   // empty for no input
    Limits limits;
    std::size_t mostOutput = 1 << 20;
    QMap<QString, QString> variables = {}; // added to our own environment, or to a clean one
    std::optional<Confinement> confinement = {};
    std::size_t mostErrors = usualErrors;
};

struct Run {
    enum class End { Exited, Signalled, TooSlow, Waiting, TooLarge, Flooded, FilledFolder };

    End end = End::Exited;
    int code = 0; // of the exit, the signal, or Windows' exception
    std::string output = {};
    std::string errors = {};                   // the start and the end of them
    std::optional<qint64> bytesRead = {};      // of its input, if the system tells
    std::map<QString, std::string> files = {}; // those that were wanted of it
    double seconds = 0;                        // of the processor
    std::size_t bytes = 0;         // of memory, at its peak; 0 if the system does not tell
    bool guardedProcesses = false; // their number was bounded, and their signals held in

    bool succeeded() const { return end == End::Exited && code == 0; }
};

// Never through a shell. Time and memory count its children's too, and they end with it. Throws
// StartError, and core::Cancelled once it is asked to stop.
Run runProcess(const Launch& asked, const std::stop_token& stop);

} // namespace mohreh::judge
