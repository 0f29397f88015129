#pragma once

#include "engines/game_engine.h"
#include "engines/wall/kept_lines.h"
#include "engines/wall/wall_advisor.h"
#include "engines/wall/wall_appraiser.h"
#include "engines/wall/wall_records.h"
#include "engines/wall/wall_state.h"

namespace mohreh::engines {

struct WallView : GameView {
    WallSnapshotPtr board;
    WallOrigin origin;
    WallAdvice advice;
    WallAppraisal appraisal;
    WallAchievements achievements;
    JobStatus searching;
    JobStatus reviewing;
    JobStatus appraising;
    bool startsReplay = false; // in the one view after a line has been laid out
};

// Plays and edits the wall on the board, on the worker thread. Its advisor does the searching.
class WallEngine : public GameEngine {
    Q_OBJECT

public:
    WallEngine(Workspace& workspace, QObject* hub);

    void resume() override;

    void deal(const WallRecipe& recipe);
    void dealPreset(int preset, wall::Rules rules, bool clearable);
    // Another wall of the kind that is on the board; after a puzzle, the next one.
    void dealAgain(bool clearable);
    void openPuzzle(int number);
    void play(wall::Cell cell);
    // Starts the same wall again under other rules.
    void setRules(wall::Rules rules);

    // Makes the wall on the board, with this change, the start of the game. A cell above a column
    // adds a brick on top of it, and no colour takes the brick out.
    void edit(wall::Cell cell, std::optional<wall::Colour> colour);

    // Each of these lays moves out ahead of the board, ready to be stepped through.
    void showLine(const wall::Wall& start, wall::Rules rules, const std::vector<wall::Cell>& moves);
    void showRobot(const wall::RobotTask& task, std::uint64_t delta);
    void followBestLine();

    void hint() { advisor_->hint(knownGames()); }
    void solve() { advisor_->solve(knownGames()); }
    void showValues(bool shown) { advisor_->showValues(shown); }
    void review();
    // Reviews a finished game, and goes to just before the move that cost most.
    void reviewEnding();

signals:
    void viewChanged(const mohreh::engines::WallView& view);

protected:
    void gameReplaced(const Loaded& loaded) override;
    void stateChanged() override;
    void publish() override;

private:
    const WallOrigin& origin() const { return game().origin(); }
    const WallState& game() const { return static_cast<const WallState&>(*document->state()); }
    void dealFrom(const WallRecipe& recipe, const WallOrigin& origin);
    KnownGames knownGames() const;
    void keepLine(const std::vector<wall::Cell>& ending, wall::Score score);
    void markHinted();
    void noteEnding();

    WallAdvisor* const advisor_ = new WallAdvisor(*this);
    WallAppraiser appraiser_{*this};
    WallRecords* const records_ = new WallRecords(*this);
    KeptLines* const keptLines_ = new KeptLines(*this);
    WallView view_;                            // as it was last published
    std::shared_ptr<const WallState> advised_; // the game that the advisor was last told of
    int advisedRevision_ = 0;
};

} // namespace mohreh::engines
