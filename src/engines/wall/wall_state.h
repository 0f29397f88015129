#pragma once

#include "engines/board_state.h"
#include "engines/wall/wall_presets.h"
#include "engines/wall/wall_snapshot.h"
#include "engines/workspace/fields.h"

#include <QCoreApplication>

namespace mohreh::engines {

// How to deal a wall.
struct WallRecipe {
    enum class Kind { Random, Clearable, PartA, Formula, Kde };

    Kind kind = Kind::Random;
    int width = 10; // the formulas make squares of this side
    int height = 10;
    wall::Colour colours = 4;
    std::uint32_t seed = 1; // or the KDE board number
    wall::Rules rules = wall::Rules::Olympiad;

    wall::Wall make() const;
};

// A wall, its rules, where it came from, and a line of moves. The moves that it is given must be
// legal.
class WallState final : public BoardState {
    Q_DECLARE_TR_FUNCTIONS(mohreh::engines::WallState)

public:
    explicit WallState(const WallRecipe& recipe = {}) : WallState(recipe.make(), recipe.rules) {}
    WallState(const wall::Wall& start, wall::Rules rules);
    // The robot's whole game, with none of it on the board yet.
    static WallState ofRobot(const wall::RobotTask& task, std::uint64_t delta,
                             const core::Progress& progress);

    // These moves take the place of any after the board, and are played.
    WallState withMoves(std::span<const wall::Cell> cells,
                        const core::Progress& progress = {}) const;
    WallState withOrigin(const WallOrigin& origin) const;

    const WallOrigin& origin() const { return origin_; }
    const wall::Wall& start() const { return *line_->checkpoints.front(); }
    const wall::Wall& wall() const { return wall_; }
    wall::Rules rules() const { return line_->rules; }
    bool isRobots() const { return line_->robot.has_value(); }
    bool isPlayedOut() const { return cursor_ > 0 && !isRobots() && isOver(wall_, rules()); }
    wall::Cell cellOfMove(int index) const { return line_->moves[index].cell; }
    std::vector<wall::Cell> firstCells(int moves) const;
    // Of the moves on the board, without the end score.
    wall::Score points() const;
    WallSnapshot snapshot() const;
    bool hasSameMovesAndCursor(const WallState& other) const {
        return line_ == other.line_ && cursor_ == other.cursor_;
    }
    // Whether one move on the board of `earlier` leads here.
    bool follows(const WallState& earlier) const;

    int moveCount() const override { return static_cast<int>(line_->moves.size()); }
    int cursor() const override { return cursor_; }
    QString moveLabel(int index) const override;
    QStringList moveHeadings() const override;
    QStringList moveCells(int index) const override;
    BoardStatePtr seek(int moves) const override;
    std::string text(const core::Progress& progress) const override;
    std::string toClipboard(const core::Progress& progress) const override;
    Json store(StateFolder& folder) const override;
    bool isWholeInText() const override { return !isRobots() && !origin_.isDealt(); }
    QString summary() const override;

    // As the workspace stores them.
    static constexpr std::array robotNames{"a", "b"};

private:
    struct Move {
        wall::Cell cell;
        int bricks = 0;
        wall::Score total = 0; // the points so far
    };
    // All that the places in one game have in common.
    struct Line {
        wall::Rules rules;
        std::shared_ptr<const std::vector<wall::Colour>> colours;
        // The start, and then the wall after every so many moves.
        std::vector<std::shared_ptr<const wall::Wall>> checkpoints;
        std::vector<Move> moves = {};
        std::optional<wall::RobotTask> robot = {};
        std::vector<wall::RobotStep> robotSteps = {};
        std::uint64_t delta = wall::problemDelta;
    };

    std::shared_ptr<const Line> line_;
    int cursor_ = 0;
    wall::Wall wall_;
    WallOrigin origin_;
};

} // namespace mohreh::engines
