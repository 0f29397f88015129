#pragma once

#include "engines/check/marking.h"
#include "engines/engine.h"
#include "engines/shared.h"

namespace mohreh::engines {

struct ClassSheet {
    problems::ClassRun run = {}; // its id is 0 if there is none
    std::vector<problems::Student> students = {};
};

struct ClassView {
    Shared<std::vector<RunSummary>> runs;
    Shared<ClassSheet> sheet;
    JobStatus marking;
    bool awaitsConsent = false; // to run programs that cannot be confined
};

// Marks classes into the gradebook, and shows one of its runs. It lives on the worker thread, and
// shows only what the gradebook holds. A command that names a run is about that one, whichever is
// shown by then.
class ClassMarker : public QObject {
    Q_OBJECT
    Engine& engine_;

public:
    explicit ClassMarker(Engine& engine);

    Job* const marking = engine_.makeJob();
    const std::shared_ptr<Gradebook> gradebook;

    // With no id, the newest.
    void open(qint64 run = 0);
    const ClassView& view();

    // As a new run.
    void mark(const QString& path, const problems::Task& task);
    void addProblems(qint64 id, const QString& path, const std::vector<problems::Task>& tasks);
    // With no path, what is new or has no mark in each problem's own class.
    void addWork(qint64 id, const std::vector<std::size_t>& problems, const judge::ClassWork& work);
    void judgeAgain(qint64 id, const QString& student);
    // The last of those four, once more.
    void repeat(bool allowsUnconfined);

    void setOverride(qint64 problem, const QString& student,
                     const std::optional<problems::Override>& given);
    void setRule(qint64 run, judge::AttemptRule rule);
    void remove(qint64 run);

private:
    // It gives what is to be said when it is done.
    using Work = std::function<QString(Gradebook&, const Marking::Context&)>;

    void start(const Work& work);
    void change(const std::function<void(Gradebook&)>& write);
    void deliverRun(const Job::Context& context, Gradebook& from,
                    std::optional<problems::ClassRun> run);
    void showRow(qint64 problem, const judge::ClassRowPtr& row);

    Job* const reading_ = engine_.makeJob();
    Job* const writing_ = engine_.makeJob();
    Work lastWork_;
    problems::ClassRun run_;
    qint64 wanted_ = 0; // the run that is shown, or is on its way
    bool isSheetStale_ = false;
    ClassView view_;
};

} // namespace mohreh::engines
