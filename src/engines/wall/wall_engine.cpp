#include "engines/wall/wall_engine.h"

#include "engines/seeds.h"
#include "engines/wall/wall_reader.h"
#include "wall/clearable.h"
#include "wall/search/puzzles.h"

namespace mohreh::engines {
namespace {

using wall::Cell;
using wall::Wall;

constexpr int usualPreset = 1;
constexpr std::uint32_t mostDealNumber = 999'999; // so that it can be told to a friend

Wall edited(const Wall& wall, Cell cell, std::optional<wall::Colour> colour) {
    auto stacks = wall.stacks();
    if (wall.hasBrick(cell)) {
        auto& stack = stacks[cell.column];
        if (colour)
            stack[cell.row] = *colour;
        else
            stack.erase(stack.begin() + cell.row);
    } else if (colour && cell.column < wall::maxSide) {
        auto& stack = cell.column < wall.width() ? stacks[cell.column] : stacks.emplace_back();
        if (stack.size() < wall::maxSide)
            stack.push_back(*colour);
    }
    return Wall(std::move(stacks));
}

WallRecipe randomRecipe(int width, int height, wall::Colour colours, wall::Rules rules,
                        bool clearable) {
    WallRecipe recipe{WallRecipe::Kind::Random,
                      width,
                      height,
                      colours,
                      static_cast<std::uint32_t>(1 + freshSeed() % mostDealNumber),
                      rules};
    if (clearable && wall::canDealClearable(width, height))
        recipe.kind = WallRecipe::Kind::Clearable;
    return recipe;
}

Loaded nextRound(const BoardState& shown, const WallState& next, const WallOrigin& origin) {
    return {.state = std::make_shared<WallState>(next.withOrigin(origin)),
            .isNextRound = static_cast<const WallState&>(shown).isPlayedOut()};
}

} // namespace

WallEngine::WallEngine(Workspace& itsWorkspace, QObject* hub)
    : GameEngine(wallType, itsWorkspace, hub),
      advised_(std::static_pointer_cast<const WallState>(document->state())) {
    advisor_->setPosition(game().wall(), game().rules(), 0, std::nullopt);
    connect(advisor_, &WallAdvisor::consulted, this, &WallEngine::markHinted);
    connect(advisor_, &WallAdvisor::solvedSoFar, this, &WallEngine::keepLine);
}

void WallEngine::resume() {
    records_->resume();
    keptLines_->resume();
    GameEngine::resume();
}

void WallEngine::deal(const WallRecipe& recipe) {
    dealFrom(recipe, {});
}

void WallEngine::dealFrom(const WallRecipe& recipe, const WallOrigin& origin) {
    WallOrigin dealt = origin;
    dealt.seed = recipe.seed;
    document->load([=](const BoardState& shown, const core::Progress& /*progress*/) {
        return nextRound(shown, WallState(recipe), dealt);
    });
}

void WallEngine::dealPreset(int preset, wall::Rules rules, bool clearable) {
    const WallPreset& chosen = wallPresets.at(preset);
    dealFrom(randomRecipe(chosen.width, chosen.height, chosen.colours, rules, clearable),
             {.preset = preset});
}

void WallEngine::dealAgain(bool clearable) {
    if (origin().puzzle > 0)
        return openPuzzle(records_->achievements().puzzleAfter(origin().puzzle));
    if (origin().preset)
        return dealPreset(*origin().preset, game().rules(), clearable);
    const Wall& start = game().start();
    // No one has chosen the wall of a first start, or the robot's, as a kind to play.
    if (start.empty() || start == WallRecipe().make() || game().isRobots())
        return dealPreset(usualPreset, wallPresets[usualPreset].rules, true);
    deal(randomRecipe(start.width(), start.height(),
                      static_cast<wall::Colour>(start.colourCounts().size()), game().rules(),
                      clearable));
}

void WallEngine::openPuzzle(int number) {
    const bool hinted = records_->achievements().hintedPuzzles.contains(number);
    document->load([number, hinted](const BoardState& shown, const core::Progress& progress) {
        const wall::Puzzle puzzle = wall::makePuzzle(number, progress);
        return nextRound(shown, WallState(puzzle.wall, wall::puzzleRules),
                         {.puzzle = number, .goal = puzzle.best, .hinted = hinted});
    });
}

// A preset is played under any rules, and a puzzle only under its own.
void WallEngine::setRules(wall::Rules rules) {
    if (rules == game().rules() || document->refusesWhileResuming())
        return;
    const WallState next(game().start(), rules);
    document->replace(
        {std::make_shared<WallState>(next.withOrigin(origin().preset ? origin() : WallOrigin()))});
}

KnownGames WallEngine::knownGames() const {
    return {game().start(),
            {game().firstCells(moveCount()), keptLines_->lineFor(game().start(), game().rules())}};
}

void WallEngine::keepLine(const std::vector<Cell>& ending, wall::Score score) {
    std::vector<Cell> moves = game().firstCells(cursor());
    moves.insert(moves.end(), ending.begin(), ending.end());
    keptLines_->offer(game().start(), game().rules(), std::move(moves), score);
}

void WallEngine::markHinted() {
    WallOrigin marked = origin();
    if (marked.hinted || !marked.isDealt())
        return;
    marked.hinted = true;
    if (marked.puzzle > 0)
        records_->addHintedPuzzle(marked.puzzle);
    document->show(std::make_shared<WallState>(game().withOrigin(marked)));
}

void WallEngine::showLine(const Wall& start, wall::Rules rules, const std::vector<Cell>& moves) {
    document->load([=](const BoardState& /*shown*/, const core::Progress& progress) {
        return Loaded{WallState(start, rules).withMoves(moves, progress).seek(0)};
    });
}

void WallEngine::showRobot(const wall::RobotTask& task, std::uint64_t delta) {
    document->load([=](const BoardState& /*shown*/, const core::Progress& progress) {
        return Loaded{std::make_shared<WallState>(WallState::ofRobot(task, delta, progress))};
    });
}

void WallEngine::play(Cell cell) {
    const Wall& wall = game().wall();
    if (!wall.hasBrick(cell))
        return;
    const auto component = wall.component(cell);
    if (std::ssize(component) < wall::smallestMove(game().rules()))
        return refuse(QString::fromStdString(wall::whyIllegal(wall, cell)));
    if (cursor() < moveCount() && std::ranges::count(component, game().cellOfMove(cursor())) > 0)
        return goTo(cursor() + 1);
    replaceLaterMoves(std::make_shared<WallState>(game().withMoves({&cell, 1})));
}

void WallEngine::followBestLine() {
    if (advisor_->bestLine().empty())
        return;
    const WallState next = game().withMoves(advisor_->bestLine());
    if (next.firstCells(next.moveCount()) != game().firstCells(moveCount()))
        replaceLaterMoves(next.seek(cursor()));
    view_.startsReplay = true;
    update();
}

void WallEngine::edit(Cell cell, std::optional<wall::Colour> colour) {
    const Wall next = edited(game().wall(), cell, colour);
    // Undo brings the moves back too, but not after a restart, so they are kept in a copy.
    if (next != game().wall())
        document->editPosition(std::make_shared<WallState>(next, game().rules()), moveCount() > 0);
}

void WallEngine::review() {
    if (cursor() == 0)
        return tell(tr("Play some moves first; the review weighs each of them."));
    advisor_->review(game().start(), game().firstCells(cursor()));
}

void WallEngine::reviewEnding() {
    const WallAppraisal& appraisal = appraiser_.appraisal();
    if (appraisal.costs.empty())
        return review();
    advisor_->showReview(appraisal.costs);
    goTo(appraisal.costliestMove().value_or(cursor()));
}

void WallEngine::noteEnding() {
    if (cursor() < moveCount() || !game().isPlayedOut())
        return;
    const wall::Score score = game().points() + endScore(game().wall(), game().rules());
    if (origin().preset) {
        records_->add({*origin().preset, game().rules(), origin().seed, score, origin().hinted,
                       QDate::currentDate()});
    }
    if (origin().puzzle > 0 && score == origin().goal)
        records_->addSolvedPuzzle(origin().puzzle, origin().hinted);
    appraiser_.appraise(game());
}

// A restored game may have the same start as the one that it replaces, but other moves.
void WallEngine::gameReplaced(const Loaded& /*loaded*/) {
    advisedRevision_ = -1;
    advised_ = std::static_pointer_cast<const WallState>(document->state());
    advisor_->setPosition(game().wall(), game().rules(), game().points(), std::nullopt);
}

void WallEngine::stateChanged() {
    if (advisedRevision_ != document->revision()) {
        advisedRevision_ = document->revision();
        advisor_->dropReview();
        appraiser_.drop();
    }
    noteEnding();
    const auto before =
        std::exchange(advised_, std::static_pointer_cast<const WallState>(document->state()));
    if (cursor() == before->cursor() && &game().start() == &before->start())
        return;
    std::optional<Cell> move;
    if (game().follows(*before))
        move = game().cellOfMove(cursor() - 1);
    advisor_->setPosition(game().wall(), game().rules(), game().points(), move);
}

void WallEngine::publish() {
    const auto* shown = static_cast<const WallState*>(view_.state.get());
    const bool isSameGame = view_.gameNumber == document->gameNumber();
    if (!isSameGame || !game().hasSameMovesAndCursor(*shown)) {
        const auto board = std::make_shared<WallSnapshot>(game().snapshot());
        board->gameNumber = document->gameNumber();
        if (isSameGame && game().follows(*shown))
            board->traceMove(shown->wall(), game().cellOfMove(cursor() - 1));
        view_.board = board;
    }
    view_ = {gameView(),
             view_.board,
             origin(),
             advisor_->advice(),
             appraiser_.appraisal(),
             records_->achievements(),
             advisor_->searching->status(),
             advisor_->reviewing->status(),
             appraiser_.appraising->status(),
             view_.startsReplay};
    emit viewChanged(view_);
    view_.startsReplay = false;
}

} // namespace mohreh::engines
