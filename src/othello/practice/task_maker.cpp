#include "othello/practice/task_maker.h"

#include "othello/play/levels.h"
#include "othello/practice/idea_tasks.h"
#include "othello/practice/rule_tasks.h"
#include "othello/study/canonical.h"

namespace mohreh::othello {
namespace {

using Topic = Lesson::Topic;

constexpr int playersLevel = 4; // it errs as a beginner does, and takes no time

// The part of a game in which a topic is plainest, in empty squares.
struct Stretch {
    int first;
    int last;
};

Stretch stretchOf(Topic topic) {
    switch (topic) {
    case Topic::Trap:
        return {58, 52};
    case Topic::Lines:
        return {54, 40};
    case Topic::Pass:
        return {8, 3};
    case Topic::Count:
        return {2, 2};
    case Topic::Mobility:
    case Topic::Frontier:
        return {50, 26};
    case Topic::Corners:
        return {40, 10};
    case Topic::Edges:
    case Topic::Diagonals:
        return {30, 10};
    case Topic::Regions:
        break;
    }
    return {10, 5};
}

std::optional<LessonTask> taskAt(Searcher& searcher, const Game& game, const Lesson& lesson,
                                 const std::stop_token& stop) {
    switch (lesson.topic) {
    case Topic::Trap:
        return trapTask(game);
    case Topic::Lines:
        return linesTask(game);
    case Topic::Pass:
        return passTask(game);
    case Topic::Count:
        return countTask(game);
    default:
        return ideaTask(searcher, game, lesson, stop);
    }
}

// Most positions are turned down at a glance, so it pays to try every move of a game's position.
std::optional<LessonTask> taskOneMoveFrom(Searcher& searcher, const Game& game,
                                          const Lesson& lesson, const std::set<std::uint64_t>& used,
                                          const std::stop_token& stop) {
    for (const Square move : each(game.position().moves())) {
        Game next = game;
        next.play(move);
        auto task = taskAt(searcher, next, lesson, stop);
        if (task && !used.contains(keyOf(next))) {
            task->lastMove = move;
            return task;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<LessonTask> makeLessonTask(Searcher& searcher, const Lesson& lesson,
                                         std::mt19937_64& random,
                                         const std::set<std::uint64_t>& used,
                                         const std::stop_token& stop) {
    const Stretch stretch = stretchOf(lesson.topic);
    Game game;
    while (!stop.stop_requested()) {
        if (game.isOver() || game.position().emptyCount() <= stretch.last)
            game = {};
        if (game.position().emptyCount() - 1 <= stretch.first) {
            if (auto task = taskOneMoveFrom(searcher, game, lesson, used, stop))
                return task;
        }
        game.play(chooseMove(searcher, game.position(), playersLevel, 0, random, stop));
    }
    return std::nullopt;
}

} // namespace mohreh::othello
