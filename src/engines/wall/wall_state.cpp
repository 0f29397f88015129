#include "engines/wall/wall_state.h"

#include "engines/wall/stored_rand.h"
#include "wall/clearable.h"
#include "wall/game_text.h"
#include "wall/generators.h"
#include "wall/kde_board.h"

namespace mohreh::engines {

using wall::Cell;
using wall::Wall;

namespace {

constexpr int checkpointSpacing = 256;

} // namespace

Wall WallRecipe::make() const {
    if (kind == Kind::Clearable)
        return wall::clearableWall(width, height, colours, seed).wall;
    if (kind == Kind::PartA)
        return wall::distinctWall(width);
    if (kind == Kind::Formula)
        return wall::formulaWall(width, colours);
    if (kind == Kind::Kde)
        return wall::kdeBoard(seed, width, height, colours);
    return wall::seededWall(width, height, colours, seed);
}

WallState::WallState(const Wall& start, wall::Rules rules) : wall_(start) {
    auto colours = std::make_shared<std::vector<wall::Colour>>();
    for (const auto& [colour, count] : start.colourCounts())
        colours->push_back(colour);
    line_ = std::make_shared<Line>(Line{rules, colours, {std::make_shared<Wall>(start)}});
}

WallState WallState::ofRobot(const wall::RobotTask& task, std::uint64_t delta,
                             const core::Progress& progress) {
    std::vector<wall::RobotStep> steps;
    std::vector<Cell> cells;
    wall::runRobot(task, {.step = [&](const wall::RobotStep& step) {
                       steps.push_back(step);
                       cells.push_back(step.cell);
                   }});
    WallState game(
        wall::filledWall(task.size, task.size, [&](Cell cell) { return task.colourAt(cell); }),
        wall::Rules::Olympiad);
    Line line = *game.withMoves(cells, progress).line_;
    line.robot = task;
    line.delta = delta;
    line.robotSteps = std::move(steps);
    game.line_ = std::make_shared<Line>(std::move(line));
    return game;
}

WallState WallState::withMoves(std::span<const Cell> cells, const core::Progress& progress) const {
    Line line{rules(), line_->colours, line_->checkpoints, line_->moves};
    line.checkpoints.resize(cursor_ / checkpointSpacing + 1);
    line.moves.resize(cursor_);
    WallState next = *this;
    wall::Score total = points();
    for (const Cell cell : cells) {
        const int before = next.wall_.brickCount();
        total += wall::play(next.wall_, line.rules, cell).value();
        line.moves.push_back({cell, before - next.wall_.brickCount(), total});
        if (++next.cursor_ % checkpointSpacing != 0)
            continue;
        line.checkpoints.push_back(std::make_shared<Wall>(next.wall_));
        if (progress)
            progress((next.cursor_ - cursor_) / static_cast<double>(cells.size()));
    }
    next.line_ = std::make_shared<Line>(std::move(line));
    return next;
}

WallState WallState::withOrigin(const WallOrigin& origin) const {
    WallState changed = *this;
    changed.origin_ = origin;
    return changed;
}

std::vector<Cell> WallState::firstCells(int moves) const {
    std::vector<Cell> cells;
    for (const Move& move : std::span(line_->moves).first(moves))
        cells.push_back(move.cell);
    return cells;
}

wall::Score WallState::points() const {
    return cursor_ > 0 ? line_->moves[cursor_ - 1].total : 0;
}

bool WallState::follows(const WallState& earlier) const {
    return cursor_ == earlier.cursor_ + 1 && &start() == &earlier.start();
}

WallSnapshot WallState::snapshot() const {
    WallSnapshot snapshot(wall_, rules());
    snapshot.frameWidth = start().width();
    snapshot.frameHeight = start().height();
    snapshot.colours = line_->colours;
    snapshot.score = points() + snapshot.endScore;
    snapshot.playedOut = isPlayedOut();
    if (line_->robot) {
        const wall::Sum status = wall::statusOf(wall_);
        snapshot.robot = {*line_->robot, line_->delta, status, {0, status, 0}, std::nullopt};
        if (cursor_ > 0)
            snapshot.robot->totals = line_->robotSteps[cursor_ - 1].totals;
        if (cursor_ < moveCount())
            snapshot.robot->next = line_->robotSteps[cursor_];
    }
    return snapshot;
}

QString WallState::moveLabel(int index) const {
    const QStringList cells = moveCells(index);
    return tr("Row %1, column %2. Bricks: %3. Points: %4.")
        .arg(cells[0], cells[1], cells[2], cells[3]);
}

QStringList WallState::moveHeadings() const {
    return {tr("Row"), tr("Column"), tr("Bricks"), tr("Points")};
}

QStringList WallState::moveCells(int index) const {
    const Move& move = line_->moves[index];
    return {QString::number(move.cell.row), QString::number(move.cell.column),
            QString::number(move.bricks), QString::number(wall::moveScore(rules(), move.bricks))};
}

BoardStatePtr WallState::seek(int moves) const {
    const auto moved = std::make_shared<WallState>(*this);
    if (moves < cursor_ || moves - cursor_ > checkpointSpacing) {
        moved->wall_ = *line_->checkpoints[moves / checkpointSpacing];
        moved->cursor_ = moves / checkpointSpacing * checkpointSpacing;
    }
    for (; moved->cursor_ < moves; ++moved->cursor_)
        wall::play(moved->wall_, rules(), cellOfMove(moved->cursor_));
    return moved;
}

std::string WallState::text(const core::Progress& /*progress*/) const {
    return wall::writeGame(start(), rules(), firstCells(moveCount()));
}

std::string WallState::toClipboard(const core::Progress& /*progress*/) const {
    return wall::writeGame(start(), rules(), firstCells(cursor_));
}

Json WallState::store(StateFolder& folder) const {
    const auto& robot = line_->robot;
    if (!robot) {
        Json state = BoardState::store(folder);
        state["origin"] = origin_.stored();
        return state;
    }
    return {{"rand", storedForm(robot->rand)},
            {"robot", robotNames.at(static_cast<int>(robot->part))},
            {"size", robot->size},
            {"delta", line_->delta},
            {"colours", robot->colours}};
}

QString WallState::summary() const {
    return QStringLiteral("%1×%2 +%3")
        .arg(start().width())
        .arg(start().height())
        .arg(line_->moves.empty() ? 0 : line_->moves.back().total);
}

} // namespace mohreh::engines
