#pragma once

#include "engines/check/board_case.h"
#include "engines/check/built_program.h"
#include "engines/game_engine.h"
#include "engines/shared.h"

namespace mohreh::engines {

// What a program has made of the board as it is now.
struct BesideAnswer {
    core::Message trouble = {}; // why there is no answer
    bool agrees = false;
    std::string ours = {}; // for the last move or operation
    std::string theirs = {};
    std::vector<core::Message> notes = {};
    std::optional<judge::Comparison> difference = {}; // the first, which follows the answer
    int cursorOfDifference = 0;
};

struct BesideView {
    QString program;                            // empty if there is none
    Shared<std::optional<BesideAnswer>> answer; // none while it runs
    int cursor = 0;
    JobStatus running;
};

// Gives each position of one board to a person's program, confined. It lives on the worker thread.
// A move that comes while the program runs takes the place of any that is waiting.
class ProgramBeside : public Engine {
    Q_OBJECT

public:
    ProgramBeside(GameEngine& board, problems::ProblemKind problem, QObject* hub);

    // No program runs unasked, so none is kept through a restart.
    void resume() override {}
    // A source file; or nothing, to stop.
    void setProgram(const QString& path);
    void goToDifference();

signals:
    void viewChanged(const mohreh::engines::BesideView& view);

protected:
    void publish() override;

private:
    void followBoard();
    void ask();
    void start();

    GameEngine& board_;
    problems::Task task_;
    Job* const running_ = makeJob();
    const std::shared_ptr<BuiltProgram> built_ = std::make_shared<BuiltProgram>();
    BoardCase case_;
    std::stop_source question_; // it is requested once nobody waits for that answer
    bool isWaiting_ = false;
    BesideView view_;
};

} // namespace mohreh::engines
