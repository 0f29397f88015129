#pragma once

#include "engines/workspace/stored_run.h"
#include "judge/report.h"
#include "problems/contests.h"

namespace mohreh::engines {

struct CheckResults {
    problems::ProblemKind problem = problems::ProblemKind::Othello;
    wall::Rand rand = {}; // of the wall's variant
    std::vector<judge::Report> rows = {};
    std::vector<core::Message> notes = {}; // on a class as a whole
    bool isClass = false;
    bool interrupted = false; // or still running
    std::uint64_t delta = wall::problemDelta;
    bool awaitsConsent = false; // to run programs that cannot be confined; it is not stored
    int run = 0;                // which tells the checks since the start apart

    bool hasMarks() const { return isClass && !rows.empty(); }
};

// Checks a person's program, answer or class, from the worker thread. A fault of the set-up is the
// job's error, and never a verdict.
class CheckRunner : public StoredRun {
    Q_OBJECT

public:
    explicit CheckRunner(Engine& itsEngine) : StoredRun("check", itsEngine) {}

    void resume();
    const Shared<CheckResults>& latest() const { return latest_; }
    // A class's marks stay until another class has some.
    const Shared<CheckResults>& marks() const { return marks_; }

    // `program` is a file, a folder, a zip or a command line. None, with a pack, stands for our own
    // engines.
    void start(const QString& program, problems::Task task);
    void startAgain() { start(program_, task_); }
    void checkAnswer(const QString& typed, const problems::Task& task);

protected:
    StateFolder::Writer stored() const override;

private:
    void begin(const problems::Task& task, bool isClass);
    // These four are called on the job's threads.
    core::EncodingChoice encodingOf(const Job::Context& context, const QString& path);
    void runCheck(const Job::Context& context, const QStringList& command, bool isClass,
                  const problems::Task& task);
    void addRow(const Job::Context& context, const judge::Report& row);
    void change(const Job::Context& context, const std::function<void(CheckResults&)>& how);

    QString program_; // of the last check
    problems::Task task_;
    int runs_ = 0;
    Shared<CheckResults> latest_;
    Shared<CheckResults> marks_;
};

} // namespace mohreh::engines
