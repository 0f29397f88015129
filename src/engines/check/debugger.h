#pragma once

#include "engines/check/built_program.h"
#include "engines/engine.h"
#include "engines/shared.h"
#include "problems/worked_walls.h"

namespace mohreh::engines {

// A run of the person's program on an input of their own.
struct OwnRun {
    judge::CaseResult result = {}; // it is `Skipped` if nothing tells what the answer is
    std::string output = {};
    std::optional<std::string> expected = {}; // none if it is not known, or is a contest's answer
    std::vector<core::Message> notes = {};
    std::string errors = {};
};

struct DebuggerView {
    Shared<std::optional<OwnRun>> ownRun;
    JobStatus running;
    Shared<std::optional<judge::Comparison>> trace; // of the numbers that were pasted last
    JobStatus comparing;
    Shared<std::vector<problems::WorkedWall>> tinyWalls;
};

// What a student asks of the Check tab besides a verdict. It lives on the worker thread.
class Debugger : public QObject {
    Q_OBJECT
    Engine& engine_;

public:
    explicit Debugger(Engine& engine) : QObject(&engine), engine_(engine) {}

    DebuggerView view() const;
    void runOn(const QString& input, const QString& program, problems::Task task);
    void compareTrace(const QString& text, const problems::Task& task);
    // Another part of the wall has been chosen, so the last comparison goes too.
    void workOutTinyWalls(const problems::Task& task);

private:
    Job* const running_ = engine_.makeJob();
    Job* const comparing_ = engine_.makeJob();
    Job* const workingOut_ = engine_.makeJob();
    const std::shared_ptr<BuiltProgram> program_ = std::make_shared<BuiltProgram>();
    DebuggerView view_;
};

} // namespace mohreh::engines
