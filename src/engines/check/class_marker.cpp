#include "engines/check/class_marker.h"

#include "engines/check/asked_encoding.h"
#include "engines/check/stored_class.h"
#include "io/files.h"

namespace mohreh::engines {

using namespace problems;

namespace {

ClassRun requireRun(Gradebook& gradebook, qint64 id) {
    std::optional<ClassRun> run = gradebook.load(id);
    if (!run)
        throw Error(core::tr("This run has been deleted."));
    return std::move(*run);
}

// A stored path must not depend on the folder in which Mohreh was started.
MarkedProblem problemFor(const QString& path, Task task) {
    if (!task.pack.isEmpty())
        task.pack = QFileInfo(io::pathAsMeant(task.pack)).absoluteFilePath();
    return {.path = QFileInfo(path).absoluteFilePath(), .task = std::move(task)};
}

} // namespace

ClassMarker::ClassMarker(Engine& engine)
    : QObject(&engine), engine_(engine),
      gradebook(std::make_shared<Gradebook>(engine.workspace.sharedPath("."))) {}

const ClassView& ClassMarker::view() {
    if (isSheetStale_)
        view_.sheet = ClassSheet{run_, studentsOf(run_)};
    isSheetStale_ = false;
    view_.marking = marking->status();
    return view_;
}

void ClassMarker::deliverRun(const Job::Context& context, Gradebook& from,
                             std::optional<ClassRun> run) {
    context.deliver([this, runs = from.runs(), recovery = from.takeRecovery(),
                     shown = std::move(run).value_or(ClassRun())] {
        if (!recovery.isEmpty())
            engine_.workspace.messages->warn(recovery);
        view_.runs = runs;
        run_ = shown;
        wanted_ = run_.id;
        isSheetStale_ = true;
        engine_.update();
    });
}

void ClassMarker::open(qint64 run) {
    wanted_ = run;
    reading_->start([this, run, book = gradebook](const Job::Context& context) {
        const std::vector<RunSummary> runs = book->runs();
        const bool isThere = std::ranges::count(runs, run, &RunSummary::id) > 0;
        deliverRun(context, *book,
                   runs.empty() ? std::nullopt : book->load(isThere ? run : runs.front().id));
    });
}

void ClassMarker::showRow(qint64 problem, const ClassRowPtr& row) {
    const auto shown = std::ranges::find(run_.problems, problem, &MarkedProblem::id);
    if (shown == run_.problems.end())
        return;
    std::ranges::replace_if(
        shown->rows, [&](const ClassRowPtr& old) { return old->id == row->id; }, row);
    isSheetStale_ = true;
    engine_.update();
}

void ClassMarker::start(const Work& work) {
    lastWork_ = work;
    repeat(false);
}

void ClassMarker::repeat(bool allowsUnconfined) {
    if (!lastWork_)
        return;
    view_.awaitsConsent = false;
    const auto run = [this, allowsUnconfined, work = lastWork_,
                      book = gradebook](const Job::Context& context) {
        const Marking::Context given{context.stop(), context.progress(),
                                     [&](Task& task) {
                                         task.allowsUnconfined = allowsUnconfined;
                                         task.encodingOf = askingForEncodings(engine_, context);
                                     },
                                     [&](ClassRun stored) {
                                         context.deliver([this] { reading_->drop(); });
                                         deliverRun(context, *book, std::move(stored));
                                     },
                                     [&](qint64 problem, const ClassRowPtr& row) {
                                         context.deliver([=, this] { showRow(problem, row); });
                                     }};
        try {
            if (const QString news = work(*book, given);
                !news.isEmpty() && !context.stop().stop_requested())
                context.deliver([this, news] { engine_.tell(news); });
        } catch (const NotConfined&) {
            context.deliver([this] { view_.awaitsConsent = true; });
            throw;
        }
    };
    marking->start(run, [this](const JobStatus&) { change([](Gradebook&) {}); });
}

// The backup follows each change, but does not hold up the view.
void ClassMarker::change(const std::function<void(Gradebook&)>& write) {
    writing_->add([this, write, book = gradebook](const Job::Context& context) {
        write(*book);
        context.deliver([this] { open(wanted_); });
        book->backUp();
    });
}

void ClassMarker::mark(const QString& path, const Task& task) {
    start([path, task, now = engine_.workspace.now](Gradebook& book,
                                                    const Marking::Context& context) {
        Marking(
            book,
            {.began = now(), .title = io::fileNameOf(path), .problems = {problemFor(path, task)}},
            context)
            .addWork({0}, {});
        return QString();
    });
}

void ClassMarker::addProblems(qint64 id, const QString& path, const std::vector<Task>& tasks) {
    if (path.isEmpty()) // as for marks that an earlier release kept
        return engine_.refuse(
            tr("This run does not know its folder. Choose that as the program first."));
    start([=](Gradebook& book, const Marking::Context& context) {
        ClassRun run = requireRun(book, id);
        std::vector<std::size_t> added;
        for (const Task& task : tasks) {
            const MarkedProblem problem = problemFor(path, task);
            const auto held = std::ranges::find(
                run.problems, storedForm(problem.task),
                [](const MarkedProblem& other) { return storedForm(other.task); });
            added.push_back(held - run.problems.begin());
            if (held == run.problems.end())
                run.problems.push_back(problem);
        }
        Marking(book, std::move(run), context).addWork(added, {path});
        return QString();
    });
}

void ClassMarker::addWork(qint64 id, const std::vector<std::size_t>& problems,
                          const ClassWork& work) {
    start([=](Gradebook& book, const Marking::Context& context) {
        const int judged = Marking(book, requireRun(book, id), context).addWork(problems, work);
        return judged == 0 ? tr("There is nothing new to judge.")
                           : tr("Attempts that have joined the run: %1.").arg(judged);
    });
}

void ClassMarker::judgeAgain(qint64 id, const QString& student) {
    start([=](Gradebook& book, const Marking::Context& context) {
        const int judged = Marking(book, requireRun(book, id), context).judgeAgain(student);
        return judged == 0 ? tr("The run holds no file of this student’s.")
                           : tr("Attempts that were judged again: %1.").arg(judged);
    });
}

void ClassMarker::setOverride(qint64 problem, const QString& student,
                              const std::optional<Override>& given) {
    change([=](Gradebook& book) { book.setOverride(problem, student, given); });
}

void ClassMarker::setRule(qint64 run, AttemptRule rule) {
    change([=](Gradebook& book) { book.setRule(run, rule); });
}

void ClassMarker::remove(qint64 run) {
    change([=](Gradebook& book) { book.remove(run); });
}

} // namespace mohreh::engines
