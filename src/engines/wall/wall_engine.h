#pragma once

#include "core/history.h"
#include "engines/game_engine.h"
#include "engines/wall/wall_advisor.h"
#include "engines/wall/wall_snapshot.h"

namespace mohreh::engines {

struct WallRecipe {
    enum class Kind { Random, PartA, Formula, Kde };

    Kind kind = Kind::Random;
    int width = 10; // the formulas make squares of this side
    int height = 10;
    wall::Colour colours = 4;
    std::uint32_t seed = 1; // or the KDE board number
    wall::Rules rules = wall::Rules::Olympiad;

    wall::Wall make() const;
};

class WallEngine : public GameEngine {
    Q_OBJECT

public:
    explicit WallEngine(QObject* parent);
    WallAdvisor* advisor() const { return advisor_; }

    void newGame() override { deal({}); }
    void deal(const WallRecipe& recipe);
    void undo() override;
    void play(wall::Cell cell);
    // Starts the same wall again under other rules.
    void setRules(wall::Rules rules);

    // Makes the wall on the board, with this change, the start of the game. A cell above a column
    // adds a brick on top of it, and no colour takes the brick out.
    void edit(wall::Cell cell, std::optional<wall::Colour> colour);

    // Each of these lays moves out ahead of the board, ready to be stepped through.
    void showLine(const wall::Wall& start, wall::Rules rules, const std::vector<wall::Cell>& moves);
    void showRobot(const wall::RobotTask& task);
    void followBestLine();

    void review();

    void resume(const QJsonObject& state, const PartFolder& folder) override;
    void announce() override;

signals:
    void bestLineLaidOut();
    void changed(const mohreh::engines::WallSnapshotPtr& snapshot);

protected:
    int moveCount() const override { return static_cast<int>(history_.all().size()); }
    int cursor() const override { return static_cast<int>(history_.cursor()); }
    bool canUndo() const override { return cursor() > 0 || !beforeEdits_.empty(); }
    QString moveLabel(int index) const override;
    void seek(int moves) override;
    void emitSnapshot() override;
    std::string text() const override;
    std::function<std::string()> wholeText() const override;
    PartFolder::Writer storedGame() const override;
    void load(const std::string& text) override;
    std::function<void()> keeper() override;

private:
    struct Move {
        wall::Cell cell;
        int bricks = 0;
        wall::Score total = 0; // the points so far
        bool operator==(const Move&) const = default;
    };
    struct Line {
        wall::Wall start;
        std::vector<wall::Cell> moves;
    };

    void install(const Line& line, wall::Rules rules, bool played,
                 const std::function<void()>& finish = {});
    void setLine(const Line& line);
    void append(wall::Cell cell);
    std::vector<wall::Cell> firstCells(int moves) const;
    wall::Score points() const { return cursor() > 0 ? history_.played().back().total : 0; }

    WallAdvisor* advisor_;
    wall::Rules rules_ = wall::Rules::Olympiad;
    wall::Wall wall_;
    core::History<Move> history_;
    std::vector<wall::Wall> checkpoints_;           // the start, and then every so many moves
    std::vector<std::pair<Line, int>> beforeEdits_; // each with its cursor

    std::uint64_t gameNumber_ = 0;
    std::shared_ptr<const std::vector<wall::Colour>> colours_;
    std::optional<wall::RobotTask> robot_;
    std::vector<wall::RobotStep> robotSteps_;
    WallSnapshotPtr shown_;
    int shownCursor_ = 0;
};

} // namespace mohreh::engines
