#include "judge/run/process.h"

#include "core/progress.h"
#include "judge/error.h"
#include "judge/run/paths.h"
#include "judge/run/supervisor.h"

#include <QDir>
#include <QProcess>

namespace mohreh::judge {
namespace {

constexpr int millisecondsBetweenLooks = 5;

// A compiler's first complaint matters most, and a traceback's last line.
void addErrors(std::string& errors, const QByteArray& more, std::size_t most) {
    constexpr std::string_view gap = "\n[...]\n";
    errors.append(more.data(), more.size());
    if (errors.size() > most + gap.size())
        errors.replace(most / 2, errors.size() - most, gap);
}

Run::End endFor(const Usage& usage, const Limits& limits) {
    if (usage.bytes > limits.megabytes << 20)
        return Run::End::TooLarge;
    return usage.seconds > limits.seconds ? Run::End::TooSlow : Run::End::Exited;
}

#ifdef Q_OS_WIN
// So that cases, packs and verdicts are the same on every system: lines end in one byte, and a
// last `system("pause")` prints nothing.
void writeAsOnLinux(Run& run) {
    for (std::string* text : {&run.output, &run.errors})
        *text = QByteArray::fromStdString(*text).replace("\r\n", "\n").toStdString();
    constexpr std::string_view prompt = "Press any key to continue";
    const std::size_t end = run.output.find_last_not_of(". \n") + 1;
    if (std::string_view(run.output).substr(0, end).ends_with(prompt))
        run.output.resize(end - prompt.size());
}
#endif

[[noreturn]] void failToStart(const Launch& launch, const std::string& cause) {
    throw StartError(
        {core::tr("{0}: cannot be started: {1}"), launch.command.first().toStdString(), cause});
}

// Nothing in it depends on the user's language, or tells of the user.
QProcessEnvironment cleanEnvironment(const Launch& launch) {
    QProcessEnvironment environment;
    for (const char* name : {"HOME", "TMPDIR", "TEMP", "TMP"})
        environment.insert(name, QDir::toNativeSeparators(launch.folder));
    environment.insert("LANG", "C.UTF-8");
    environment.insert("OMP_NUM_THREADS", "1"); // NumPy would start one for each core
    QStringList path{QFileInfo(launch.command.first()).path()};
    if (onWindows) {
        // Without the last, no AppContainer starts.
        for (const char* name : {"SystemRoot", "SystemDrive", "ComSpec", "PATHEXT", "LOCALAPPDATA"})
            environment.insert(name, qEnvironmentVariable(name));
        path << qEnvironmentVariable("SystemRoot") + "/System32";
    } else {
        path << "/usr/local/bin" << "/usr/bin" << "/bin";
    }
    environment.insert("PATH", QDir::toNativeSeparators(path.join(QDir::listSeparator())));
    return environment;
}

void setUp(QProcess& process, const Launch& launch) {
    if (launch.confinement || !launch.variables.isEmpty()) {
        QProcessEnvironment environment = launch.confinement
                                              ? cleanEnvironment(launch)
                                              : QProcessEnvironment::systemEnvironment();
        for (const auto& [name, value] : launch.variables.asKeyValueRange())
            environment.insert(name, value);
        process.setProcessEnvironment(environment);
    }
    process.setWorkingDirectory(launch.folder);
    process.setStandardInputFile(launch.inputFile.isEmpty() ? QProcess::nullDevice()
                                                            : launch.inputFile);
}

// What we put in its folder does not count.
Launch withRoomForOurFiles(Launch launch) {
    constexpr qint64 any = std::numeric_limits<qint64>::max() / 2;
    if (launch.confinement)
        launch.confinement->mostBytesWritten += bytesUnder(launch.folder, any);
    return launch;
}

bool hasFilledFolder(const Launch& launch, const Supervisor& supervisor) {
    if (!launch.confinement)
        return false;
    const qint64 room = launch.confinement->mostBytesWritten - supervisor.bytesInDeletedFiles();
    return bytesUnder(launch.folder, room) > room;
}

} // namespace

Run runProcess(const Launch& asked, const std::stop_token& stop) {
    if (stop.stop_requested())
        throw core::Cancelled();
    const Launch launch = withRoomForOurFiles(asked);
    QProcess process;
    Supervisor supervisor(process);
    const core::Stopwatch clock;
    Run run;
    double nextLook = millisecondsBetweenLooks / 1000.0;
    // Output calls it too, because QProcess goes on waiting for as long as there is any.
    const auto look = [&] {
        const QByteArray output = process.readAllStandardOutput();
        if (run.output.size() <= launch.mostOutput)
            run.output.append(output.data(), output.size());
        addErrors(run.errors, process.readAllStandardError(), launch.mostErrors);
        if (run.end == Run::End::Exited && clock.seconds() >= nextLook) {
            nextLook = clock.seconds() + millisecondsBetweenLooks / 1000.0;
            run.end = endFor(supervisor.usageSoFar(), launch.limits);
            if (hasFilledFolder(launch, supervisor))
                run.end = Run::End::FilledFolder;
        }
        if (run.end == Run::End::Exited && run.output.size() > launch.mostOutput)
            run.end = Run::End::Flooded;
        if (run.end == Run::End::Exited && clock.seconds() > launch.limits.secondsByTheClock())
            run.end = Run::End::Waiting;
        if (run.end != Run::End::Exited || stop.stop_requested())
            supervisor.end();
    };
    QObject receiver; // which ends the connections before what they use is gone
    QObject::connect(&process, &QProcess::channelReadyRead, &receiver, look);
    setUp(process, launch);
    supervisor.start(launch);
    if (!process.waitForStarted(-1))
        failToStart(launch, process.errorString().toStdString());
    while (process.state() != QProcess::NotRunning &&
           !process.waitForFinished(millisecondsBetweenLooks))
        look();
    if (stop.stop_requested())
        throw core::Cancelled();

    const Ending ending = supervisor.ending();
    if (!ending.whyNotStarted.empty())
        failToStart(launch, ending.whyNotStarted);
#ifdef Q_OS_WIN
    writeAsOnLinux(run);
#endif
    run.bytesRead = ending.bytesRead;
    run.seconds = ending.usage.seconds;
    run.bytes = ending.usage.bytes;
    run.guardedProcesses = ending.guardedProcesses;
    if (hasFilledFolder(launch, supervisor))
        run.end = Run::End::FilledFolder;
    if (run.end == Run::End::Exited)
        run.end = endFor(ending.usage, launch.limits);
    if (run.end == Run::End::Exited) {
        run.end = ending.signalled ? Run::End::Signalled : Run::End::Exited;
        run.code = ending.code;
    }
    return run;
}

} // namespace mohreh::judge
