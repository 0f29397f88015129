#pragma once

#include "engines/check/gradebook.h"
#include "engines/shared.h"
#include "engines/workspace/stored_run.h"

namespace mohreh::engines {

struct CheckResults {
    problems::ProblemKind problem = problems::ProblemKind::Othello;
    wall::Rand rand = {};                  // of the wall's variant
    std::vector<judge::Report> rows = {};  // one, once there is a verdict
    std::vector<core::Message> notes = {}; // these two only as an earlier release stored them
    bool isClass = false;
    bool interrupted = false; // or still running
    std::uint64_t delta = wall::problemDelta;
    bool awaitsConsent = false; // to run programs that cannot be confined; it is not stored
    int run = 0;                // which tells the checks since the start apart

    // As much of it as the workspace keeps.
    problems::Task task() const;
};

// Checks a person's program or answer, from the worker thread. A fault of the set-up is the job's
// error, and never a verdict.
class CheckRunner : public StoredRun {
    Q_OBJECT

public:
    explicit CheckRunner(Engine& itsEngine) : StoredRun("check", itsEngine) {}

    // Marks that an earlier release left in the workspace go to the gradebook, and then `moved` is
    // called.
    void resume(const std::shared_ptr<Gradebook>& gradebook, const std::function<void()>& moved);
    const Shared<CheckResults>& latest() const { return latest_; }

    // No command, with a pack, stands for our own engines.
    void start(const QStringList& command, problems::Task task);
    void repeat(bool allowsUnconfined);
    void checkAnswer(const QString& typed, const problems::Task& task);

protected:
    StateFolder::Writer stored() const override;

private:
    void begin(const problems::Task& task);
    // These two are called on the job's thread.
    void finish(const Job::Context& context, const judge::Report& report);
    void change(const Job::Context& context, const std::function<void(CheckResults&)>& how);

    QStringList command_; // of the last check
    problems::Task task_;
    int runs_ = 0;
    Shared<CheckResults> latest_;
};

} // namespace mohreh::engines
