#include "engines/check/check_runner.h"

#include "engines/check/stored_check.h"
#include "io/file_tree.h"
#include "io/files.h"
#include "io/reports.h"
#include "judge/mark_sheet.h"
#include "judge/submissions.h"
#include "problems/wall_answer.h"

#include <QDir>

namespace mohreh::engines {

CheckRunner::CheckRunner(Workspace& workspace, QObject* hub)
    : BatchEngine("check", workspace, hub),
      examples_(QFileInfo(workspace.path).dir().filePath("examples")) {}

void CheckRunner::addRow(const Job::Context& context, const judge::Report& row) {
    context.deliver([this, row] {
        results_.rows.push_back(row);
        results_.interrupted = results_.isClass;
        resultsChanged();
        publishAll();
    });
}

void CheckRunner::runCheck(const Job::Context& context, const QStringList& command, bool isClass,
                           const problems::Task& settings) {
    if (!isClass)
        return addRow(context, judge::check(command, makerOf(settings), settings, context.stop(),
                                            context.progress()));
    const auto notes = judge::checkSubmissions(
        command[0], makerOf(settings), settings, context.stop(), context.progress(),
        [&](const judge::Report& row) { addRow(context, row); });
    context.deliver([this, notes, stopped = context.stop().stop_requested()] {
        results_.notes = notes;
        results_.interrupted = stopped;
    });
}

void CheckRunner::start(const QString& program, problems::Task settings) {
    const QStringList command = io::commandIn(program);
    settings.pack = io::pathAsMeant(settings.pack);
    if (command.isEmpty() && settings.pack.isEmpty())
        return refuse(tr("Choose a program to check."));
    const bool isClass =
        command.size() == 1 && (QFileInfo(command[0]).isDir() || io::isZipName(command[0]));
    results_ = {settings.problem, settings.wall.rand, {}, {}, isClass, true, settings.wall.delta};
    run([=, this](const Job::Context& context) {
        try {
            runCheck(context, command, isClass, settings);
        } catch (const judge::NotConfined&) {
            context.deliver([this] { results_.awaitsConsent = true; });
            throw;
        }
    });
}

void CheckRunner::checkAnswer(const QString& typed, const problems::Task& settings) {
    results_ = {settings.problem, settings.wall.rand, {}, {}, false, true, settings.wall.delta};
    run([=, this](const Job::Context& context) {
        addRow(context, problems::checkAnswer(typed.toStdString(), settings, context.stop()));
    });
}

void CheckRunner::exportPack(const QString& path, const problems::Task& settings,
                             judge::PackLayout layout) {
    packing->start([=, this](const Job::Context& context) {
        const int cases = judge::writePack(makerOf(settings), settings, path, layout,
                                           context.stop(), context.progress());
        if (cases > 0)
            context.deliver(
                [this, cases] { tell(tr("A pack of %1 cases is written.").arg(cases)); });
    });
}

void CheckRunner::exportCsv(const QString& path) {
    exportFile(path, [rows = results_.rows] { return io::csvFile(judge::csvOf(rows)); });
}

void CheckRunner::unpackExample(const QString& name) {
    exporting->add([this, name,
                    folder = QDir(examples_ + '/' + name)](const Job::Context& context) {
        folder.mkpath(".");
        for (const QFileInfo& file : QDir(":/examples/" + name).entryInfoList()) {
            const QString copy = folder.filePath(file.fileName());
            if (!QFileInfo::exists(copy))
                io::namingErrors(copy, [&] { io::writeFile(copy, io::readFile(file.filePath())); });
        }
        context.deliver([this, path = folder.path()] { emit exampleUnpacked(path); });
    });
}

void CheckRunner::resume() {
    resumeWith([this](JsonValue state) {
        return [this, results = checkResultsIn(state), error = state["error"].text()] {
            results_ = results;
            if (!error.isEmpty())
                running->setStatus({.phase = JobStatus::Phase::Failed, .error = error});
        };
    });
}

StateFolder::Writer CheckRunner::stored() const {
    return [results = results_, error = running->status().error](StateFolder&) {
        Json state = storedForm(results);
        state["error"] = error;
        return state;
    };
}

} // namespace mohreh::engines
