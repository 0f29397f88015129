#include "engines/check/check_runner.h"

#include "engines/check/stored_check.h"
#include "io/file_tree.h"
#include "io/files.h"
#include "judge/submissions.h"
#include "problems/wall_answer.h"

namespace mohreh::engines {

void CheckRunner::begin(const problems::Task& task, bool isClass) {
    latest_ = CheckResults{task.problem, task.wall.rand,  {},    {},     isClass,
                           true,         task.wall.delta, false, ++runs_};
}

void CheckRunner::change(const Job::Context& context,
                         const std::function<void(CheckResults&)>& how) {
    context.deliver([this, how] {
        CheckResults results = *latest_;
        how(results);
        latest_ = std::move(results);
        if (latest_->hasMarks())
            marks_ = latest_;
        resultsChanged();
    });
}

void CheckRunner::addRow(const Job::Context& context, const judge::Report& row) {
    change(context, [row](CheckResults& results) {
        results.rows.push_back(row);
        results.interrupted = results.isClass;
    });
}

core::EncodingChoice CheckRunner::encodingOf(const Job::Context& context, const QString& path) {
    const auto ask = [this, &context, path](const core::AssumedEncoding& assumed) {
        context.deliver([this, path, assumed] {
            const QString name = io::fileNameOf(QString::fromStdString(assumed.file));
            engine.tell(io::describe(assumed.note(), name));
            engine.workspace.messages->offerEncodings({path, engine.objectName(), assumed});
        });
    };
    return {engine.workspace.encodings.choiceFor(path).stated, "", ask};
}

void CheckRunner::runCheck(const Job::Context& context, const QStringList& command, bool isClass,
                           const problems::Task& task) {
    if (!isClass) {
        try {
            addRow(context,
                   judge::check(command, makerOf(task), task, context.stop(), context.progress()));
        } catch (const judge::CompileError& error) {
            addRow(context, reportOf(error, command.value(0)));
        }
        return;
    }
    const auto notes = judge::checkSubmissions(
        {command[0]}, makerOf(task), task, context.stop(), context.progress(),
        [&](const judge::Report& row) { addRow(context, row); });
    change(context, [notes, stopped = context.stop().stop_requested()](CheckResults& results) {
        results.notes = notes;
        results.interrupted = stopped;
    });
}

void CheckRunner::start(const QString& program, problems::Task task) {
    const QStringList command = io::commandIn(program);
    task.pack = io::pathAsMeant(task.pack);
    if (command.isEmpty() && task.pack.isEmpty())
        return engine.refuse(tr("Choose a program to check."));
    const bool isClass =
        command.size() == 1 && (QFileInfo(command[0]).isDir() || io::isZipName(command[0]));
    begin(task, isClass);
    program_ = program;
    task_ = task;
    run([=, this](const Job::Context& context) mutable {
        task.encodingOf = [&](const QString& path) { return encodingOf(context, path); };
        try {
            runCheck(context, command, isClass, task);
        } catch (const judge::NotConfined&) {
            change(context, [](CheckResults& results) { results.awaitsConsent = true; });
            throw;
        }
    });
}

void CheckRunner::checkAnswer(const QString& typed, const problems::Task& task) {
    begin(task, false);
    run([=, this](const Job::Context& context) {
        addRow(context, problems::checkAnswer(typed.toStdString(), task, context.stop()));
    });
}

void CheckRunner::resume() {
    resumeWith([this](JsonValue state) {
        const Shared latest(checkResultsIn(state));
        Shared<CheckResults> marks;
        if (latest->hasMarks())
            marks = latest;
        else if (state["marks"]->is_object())
            marks = checkResultsIn(state["marks"]);
        return [this, latest, marks, error = state["error"].text()] {
            if (!marks_->hasMarks())
                marks_ = marks;
            if (hasRun())
                return;
            latest_ = latest;
            if (!error.isEmpty())
                running->setStatus({.phase = JobStatus::Phase::Failed, .error = error});
        };
    });
}

StateFolder::Writer CheckRunner::stored() const {
    return [latest = latest_, marks = marks_, error = running->status().error](StateFolder&) {
        Json state = storedForm(*latest);
        state["error"] = error;
        if (marks != latest && marks->hasMarks())
            state["marks"] = storedForm(*marks);
        return state;
    };
}

} // namespace mohreh::engines
