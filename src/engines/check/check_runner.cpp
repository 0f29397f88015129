#include "engines/check/check_runner.h"

#include "engines/check/asked_encoding.h"
#include "engines/check/earlier_marks.h"
#include "engines/check/stored_check.h"
#include "judge/check.h"
#include "problems/wall_answer.h"

namespace mohreh::engines {

problems::Task CheckResults::task() const {
    problems::Task known;
    known.problem = problem;
    known.wall.rand = rand;
    known.wall.delta = delta;
    return known;
}

void CheckRunner::begin(const problems::Task& task) {
    latest_ = CheckResults{.problem = task.problem,
                           .rand = task.wall.rand,
                           .interrupted = true,
                           .delta = task.wall.delta,
                           .run = ++runs_};
}

void CheckRunner::change(const Job::Context& context,
                         const std::function<void(CheckResults&)>& how) {
    context.deliver([this, how] {
        CheckResults results = *latest_;
        how(results);
        latest_ = std::move(results);
        resultsChanged();
    });
}

void CheckRunner::finish(const Job::Context& context, const judge::Report& report) {
    change(context, [report](CheckResults& results) {
        results.rows = {report};
        results.interrupted = false;
    });
}

void CheckRunner::start(const QStringList& command, problems::Task task) {
    begin(task);
    command_ = command;
    task_ = task;
    run([=, this](const Job::Context& context) mutable {
        task.encodingOf = askingForEncodings(engine, context);
        try {
            finish(context,
                   judge::check(command, makerOf(task), task, context.stop(), context.progress()));
        } catch (const judge::CompileError& error) {
            finish(context, reportOf(error, command.value(0)));
        } catch (const judge::NotConfined&) {
            change(context, [](CheckResults& results) { results.awaitsConsent = true; });
            throw;
        }
    });
}

void CheckRunner::repeat(bool allowsUnconfined) {
    task_.allowsUnconfined = allowsUnconfined;
    start(QStringList(command_), task_);
}

void CheckRunner::checkAnswer(const QString& typed, const problems::Task& task) {
    begin(task);
    run([=, this](const Job::Context& context) {
        finish(context, problems::checkAnswer(typed.toStdString(), task, context.stop()));
    });
}

void CheckRunner::resume(const std::shared_ptr<Gradebook>& gradebook,
                         const std::function<void()>& moved) {
    resumeWith([=, this, now = engine.workspace.now](JsonValue state) {
        const Shared latest(checkResultsIn(state));
        const bool hadMarks = moveMarksToGradebook(state, *gradebook, now());
        return [=, this, error = state["error"].text()] {
            if (hadMarks) {
                moved();
                resultsChanged(); // which takes them out of the workspace
            }
            if (hasRun() || latest->isClass)
                return;
            latest_ = latest;
            if (!error.isEmpty())
                running->setStatus({.phase = JobStatus::Phase::Failed, .error = error});
        };
    });
}

StateFolder::Writer CheckRunner::stored() const {
    return [latest = latest_, error = running->status().error](StateFolder&) {
        Json state = storedForm(*latest);
        state["error"] = error;
        return state;
    };
}

} // namespace mohreh::engines
