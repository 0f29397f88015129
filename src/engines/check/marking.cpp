#include "engines/check/marking.h"

#include "judge/student_names.h"

namespace mohreh::engines {
namespace {

using namespace problems;

// Whether the run lacks it. An attempt that has no mark there gives it its place, if it is the same
// work, or what its own file has become.
bool isNew(ClassRow& row, std::span<const ClassRowPtr> held, bool isLate) {
    const QString student = keyOfStudent(row.student);
    bool isHeld = false;
    for (const ClassRowPtr& old : held) {
        if (old->isAttempt != row.isAttempt || keyOfStudent(old->student) != student)
            continue;
        if (row.isAttempt && !old->mark && old->name == row.name &&
            (!isLate || old->digest == row.digest)) {
            row.id = old->id;
            row.batch = old->batch;
            return true;
        }
        isHeld = isHeld ||
                 (row.isAttempt ? old->mark && old->digest == row.digest : old->name == row.name);
    }
    return !isHeld;
}

} // namespace

Marking::Marking(Gradebook& gradebook, ClassRun run, Context context)
    : gradebook_(gradebook), run_(std::move(run)), context_(std::move(context)) {}

Task Marking::taskOf(const MarkedProblem& problem) const {
    Task task = problem.task;
    context_.complete(task);
    return task;
}

core::Progress Marking::progressOf(std::size_t part, std::size_t parts) const {
    return [=, this](double done) {
        context_.progress((static_cast<double>(part) + done) / static_cast<double>(parts));
    };
}

// All come first with no mark, so that no student's is taken for final while an attempt waits.
std::vector<bool> Marking::storeNewRows(MarkedProblem& problem, std::vector<ClassRow>& rows,
                                        bool isLate) {
    int batch = 0;
    for (const ClassRowPtr& old : problem.rows)
        batch = std::max(batch, old->batch + 1);
    std::vector<bool> wanted;
    std::vector<ClassRow*> added;
    for (ClassRow& row : rows) {
        row.batch = batch;
        wanted.push_back(isNew(row, problem.rows, isLate));
        if (wanted.back())
            added.push_back(&row);
    }
    gradebook_.addRows(run_, problem, added);
    context_.showRun(gradebook_.load(run_.id).value_or(ClassRun()));
    return wanted;
}

void Marking::store(const MarkedProblem& problem, ClassRow row) {
    gradebook_.putRow(row);
    row.files.clear();
    context_.showRow(problem.id, std::make_shared<ClassRow>(std::move(row)));
}

int Marking::addWork(const std::vector<std::size_t>& problems, const ClassWork& work) {
    int judged = 0;
    for (std::size_t part = 0; part < problems.size() && !context_.stop.stop_requested(); ++part) {
        MarkedProblem& problem = run_.problems.at(problems[part]);
        const auto choose = [&](std::vector<ClassRow>& rows) {
            return storeNewRows(problem, rows,
                                !work.path.isEmpty() &&
                                    QFileInfo(work.path) != QFileInfo(problem.path));
        };
        const auto take = [&](const ClassRow& row) {
            if (!row.isAttempt || (row.stopped && !row.mark)) // as it is stored already
                return;
            store(problem, row);
            ++judged;
        };
        const Task task = taskOf(problem);
        std::vector<core::Message> notes = problem.notes;
        for (const core::Message& note : checkSubmissions(
                 {work.path.isEmpty() ? problem.path : work.path, work.student, choose},
                 makerOf(task), task, context_.stop, progressOf(part, problems.size()), take)) {
            if (std::ranges::count(notes, note) == 0)
                notes.push_back(note);
        }
        if (notes != problem.notes)
            gradebook_.setNotes(problem.id, notes);
    }
    return judged;
}

int Marking::judgeAgain(const QString& student) {
    int judged = 0;
    for (std::size_t part = 0; const MarkedProblem& problem : run_.problems) {
        std::vector<ClassRow> attempts;
        for (const ClassRowPtr& row : problem.rows) {
            if (keyOfStudent(row->student) != keyOfStudent(student))
                continue;
            attempts.emplace_back(*row).files = gradebook_.filesOf(row->id);
            if (attempts.back().files.empty())
                attempts.pop_back();
        }
        std::optional<core::Message> failure;
        const auto take = [&](const ClassRow& row) {
            if (row.mark) {
                store(problem, row);
                ++judged;
            } else if (!row.notes.empty() && !row.stopped) {
                failure = row.notes.front();
            }
        };
        if (const Task task = taskOf(problem); !attempts.empty())
            checkAgain(attempts, makerOf(task), task, context_.stop,
                       progressOf(part, run_.problems.size()), take);
        if (failure)
            throw Error(student, *failure);
        ++part;
    }
    return judged;
}

} // namespace mohreh::engines
