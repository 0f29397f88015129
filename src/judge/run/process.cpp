#include "judge/run/process.h"

#include "core/progress.h"
#include "judge/error.h"
#include "judge/run/supervisor.h"

#include <QProcess>

namespace mohreh::judge {
namespace {

constexpr int millisecondsBetweenLooks = 5;
constexpr std::size_t errorsKeptAtEachEnd = 4000;

// A compiler's first complaint matters most, and a traceback's last line.
void addErrors(std::string& errors, const QByteArray& more) {
    constexpr std::string_view gap = "\n[...]\n";
    errors.append(more.data(), more.size());
    if (errors.size() > 2 * errorsKeptAtEachEnd + gap.size())
        errors.replace(errorsKeptAtEachEnd, errors.size() - 2 * errorsKeptAtEachEnd, gap);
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

void setUp(QProcess& process, const Launch& launch) {
    if (!launch.variables.isEmpty()) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const auto& [name, value] : launch.variables.asKeyValueRange())
            environment.insert(name, value);
        process.setProcessEnvironment(environment);
    }
    process.setWorkingDirectory(launch.folder);
    process.setStandardInputFile(launch.inputFile.isEmpty() ? QProcess::nullDevice()
                                                            : launch.inputFile);
}

} // namespace

Run runProcess(const Launch& launch, const std::stop_token& stop) {
    if (stop.stop_requested())
        throw core::Cancelled();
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
        addErrors(run.errors, process.readAllStandardError());
        if (run.end == Run::End::Exited && clock.seconds() >= nextLook) {
            nextLook = clock.seconds() + millisecondsBetweenLooks / 1000.0;
            run.end = endFor(supervisor.usageSoFar(), launch.limits);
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
    supervisor.start(launch.command, launch.limits);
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
    if (run.end == Run::End::Exited)
        run.end = endFor(ending.usage, launch.limits);
    if (run.end == Run::End::Exited) {
        run.end = ending.signalled ? Run::End::Signalled : Run::End::Exited;
        run.code = ending.code;
    }
    return run;
}

} // namespace mohreh::judge
