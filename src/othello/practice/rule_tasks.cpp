#include "othello/practice/rule_tasks.h"

#include "othello/formats/details.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

using Merit = JudgedMove::Merit;

constexpr int mostMoves = 7; // that a beginner is asked to look through

// A verdict's first value is the move.
JudgedMove right(Square move, core::Phrase verdict, const auto&... values) {
    return {move, Merit::Right, {verdict, nameOf(move), values...}};
}

JudgedMove wrong(Square move, core::Phrase verdict, const auto&... values) {
    return {move, Merit::Wrong, {verdict, nameOf(move), values...}};
}

// None unless exactly one move is right, and there is a choice.
template <class Judge>
std::optional<LessonTask> taskOf(const Game& game, const core::Message& question,
                                 const Judge& judge) {
    const int choices = std::popcount(game.position().moves());
    if (choices < 2 || choices > mostMoves)
        return std::nullopt;
    LessonTask task{game, question, {}};
    for (const Square move : each(game.position().moves()))
        task.moves.push_back(judge(move));
    if (std::ranges::count(task.moves, Merit::Right, &JudgedMove::merit) != 1)
        return std::nullopt;
    std::ranges::stable_sort(task.moves, {}, &JudgedMove::merit);
    return task;
}

int linesTurnedBy(const Position& position, Square move) {
    return std::popcount(position.flips(move) & around(only(move)));
}

Game after(Game game, Square move) {
    game.play(move);
    return game;
}

// With two squares empty, whatever follows the move is forced.
JudgedMove judgeByCount(const Game& game, Square move) {
    Moves line{move};
    Game end = after(game, move);
    if (!end.isOver()) {
        if (end.followsPass())
            line.push_back(pass);
        line.push_back(*each(end.position().moves()));
        end.play(line.back());
    }
    const int own = tournamentScore(end)[static_cast<int>(game.sideToMove())];
    JudgedMove judged =
        wrong(move, core::tr("After {0}, you end with {1} discs to {2}."), own, 64 - own);
    if (own > 32)
        judged = right(move, core::tr("Right: {0} wins, by {1} discs to {2}."), own, 64 - own);
    judged.line = line;
    return judged;
}

} // namespace

std::optional<LessonTask> trapTask(const Game& game) {
    const Position& position = game.position();
    for (const Square disc : each(position.waiter)) {
        const auto judge = [&](Square move) {
            if ((position.flips(move) & only(disc)) != 0)
                return right(move, core::tr("Right: {0} traps {1}, and turns it."), nameOf(disc));
            return wrong(move, core::tr("{0} is legal, but it does not trap {1}."), nameOf(disc));
        };
        if (auto task =
                taskOf(game, {core::tr("Turn the marked disc, on {0}."), nameOf(disc)}, judge)) {
            task->marked = only(disc);
            return task;
        }
    }
    return std::nullopt;
}

std::optional<LessonTask> linesTask(const Game& game) {
    int most = 0;
    for (const Square move : each(game.position().moves()))
        most = std::max(most, linesTurnedBy(game.position(), move));
    if (most < 3)
        return std::nullopt;
    const auto judge = [&](Square move) {
        const int lines = linesTurnedBy(game.position(), move);
        if (lines == most)
            return right(move, core::tr("Right: {0} turns {1} lines."), lines);
        return wrong(move, core::tr("Lines that {0} turns: only {1}."), lines);
    };
    return taskOf(game, {core::tr("Find the move that turns {0} lines at once."), most}, judge);
}

std::optional<LessonTask> passTask(const Game& game) {
    const auto judge = [&](Square move) {
        const Game next = after(game, move);
        if (next.isOver())
            return wrong(move, core::tr("{0} ends the game."));
        if (next.followsPass())
            return right(move, core::tr("Right: after {0} the opponent must pass."));
        const Square reply = *each(next.position().moves());
        return wrong(move, core::tr("After {0}, the opponent can still play {1}."), nameOf(reply));
    };
    return taskOf(game, core::tr("Find the move that leaves the opponent no move."), judge);
}

std::optional<LessonTask> countTask(const Game& game) {
    const Position& position = game.position();
    if (position.emptyCount() != 2)
        return std::nullopt;
    auto task = taskOf(game, core::tr("Two squares are left. Play the one that wins."),
                       [&](Square move) { return judgeByCount(game, move); });
    // The answer should show without a count of the whole board.
    const auto turnedBy = [&](const JudgedMove& judged) {
        return std::popcount(position.flips(judged.move));
    };
    if (task && turnedBy(task->answer()) < turnedBy(task->moves.back()) + 2)
        return std::nullopt;
    return task;
}

} // namespace mohreh::othello
