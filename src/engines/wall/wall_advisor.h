#pragma once

#include "engines/engine.h"
#include "wall/search/analysis.h"

namespace mohreh::engines {

// The window runs several searches at once, so each gets less than the command line's default.
wall::SearchLimits windowSearchLimits();

// Scores here are final scores: they include the points already won.
struct LineAdvice {
    enum class Phase { None, Searching, Found };

    Phase phase = Phase::None;
    std::vector<wall::SearchStatus> course; // of the search, over time
    std::optional<wall::Cell> firstMove;
};

struct MoveValues {
    std::vector<wall::MoveValue> values;
    bool searching = false;
};

struct WallAdvice {
    Shared<LineAdvice> line;
    Shared<MoveValues> values;
    Shared<std::vector<wall::MoveCost>> costs; // of the reviewed moves
};

// Whole games from the start of the wall on the board. One that passes through the board's position
// gives a search there its first line.
struct KnownGames {
    wall::Wall start;
    std::vector<std::vector<wall::Cell>> lines;
};

// The searches behind the wall's board, started from the worker thread. Whatever it says is about
// the position that was last set.
class WallAdvisor : public QObject {
    Q_OBJECT

public:
    explicit WallAdvisor(Engine& engine);

    Job* const searching; // for Hint and Solve
    Job* const valuing;
    Job* const reviewing;

    // `move` is the one that led here from the last position, if a single move did.
    void setPosition(const wall::Wall& wall, wall::Rules rules, wall::Score score,
                     std::optional<wall::Cell> move);
    // The best line that is known from here; empty if none is.
    const std::vector<wall::Cell>& bestLine() const { return best_.moves; }
    const WallAdvice& advice() const { return advice_; }

    void hint(const KnownGames& known) { search(known, 1.0); }
    void solve(const KnownGames& known) { search(known, std::nullopt); }
    void showValues(bool shown);
    void review(const wall::Wall& start, const std::vector<wall::Cell>& moves);
    void showReview(const std::vector<wall::MoveCost>& costs);
    void dropReview() { showReview({}); }

signals:
    // It is about to give advice that a player could use.
    void consulted();
    // Solve has a line from the board, with this final score. It comes at each gain, so that none
    // is lost with a search that is dropped.
    void solvedSoFar(const std::vector<mohreh::wall::Cell>& moves, mohreh::wall::Score score);

private:
    void search(const KnownGames& known, std::optional<double> seconds);
    void record(wall::SearchStatus status);
    void setLine(LineAdvice::Phase phase);
    void takeLine(const wall::Solution& found);
    void setValues(const MoveValues& values);
    void setReview(const std::vector<wall::MoveCost>& costs);

    Engine& engine_;
    WallAdvice advice_;
    wall::Wall wall_;
    wall::Rules rules_ = wall::Rules::Olympiad;
    wall::Score score_ = 0;
    wall::Solution best_;
    std::vector<wall::SearchStatus> course_;
    std::uint64_t searches_ = 0;
    bool valuesShown_ = false;
};

} // namespace mohreh::engines
