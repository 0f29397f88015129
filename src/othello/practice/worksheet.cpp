#include "othello/practice/worksheet.h"

#include "othello/practice/endgames.h"
#include "othello/practice/task_maker.h"
#include "othello/study/best_line.h"
#include "othello/study/canonical.h"
#include "othello/study/reason_text.h"
#include "othello/study/review_text.h"

namespace mohreh::othello {
namespace {

std::string withReasons(std::string verdict, std::span<const Reason> reasons) {
    for (const Reason& reason : reasons)
        verdict += ' ' + sentenceOf(reason);
    return verdict;
}

} // namespace

std::optional<Puzzle> PuzzleMaker::fromCard(Card card) {
    if (!card.isConfirmed) {
        const MoveReview found =
            judgeAtStage(searcher_, card.position, card.played, settledStage, stop_);
        throwIfStopped();
        if (found.loss < mistake)
            return std::nullopt;
        card.setReview(found);
    }
    if (!use(card.position))
        return std::nullopt;
    Puzzle puzzle{card.position, {}, only(card.played), card.best};
    puzzle.asGood = movesThatSolve(card) & ~only(card.best);
    puzzle.line = card.line;
    puzzle.task = core::tr("{0} was a mistake. Find a better move.").with(nameOf(card.played));
    puzzle.explanation = withReasons(
        lossVerdict(card.played, card.loss, card.exact).text(),
        reasonsAgainst(card.position.position(), card.played, card.refutation, card.line));
    return puzzle;
}

// As a sitting would judge them. A quick search spares the deep one the moves that are far off.
Squares PuzzleMaker::movesThatSolve(const Card& card) {
    constexpr Limits quick{.depth = 12, .exactFrom = 18, .lines = Limits::everyMove};
    const Analysis all = searcher_.analyse(card.position.position(), quick, stop_);
    Squares solving = 0;
    for (const MoveValue& other : all.moves) {
        if (other.move == card.best || other.move == card.played ||
            all.value - other.value >= blunder)
            continue;
        if (judgeAtStage(searcher_, card.position, other.move, settledStage, stop_).loss <= perDisc)
            solving |= only(other.move);
    }
    throwIfStopped();
    return solving;
}

Puzzle PuzzleMaker::endgame(int empties) {
    std::optional<EndgamePuzzle> made;
    while (!made || !use(made->position)) {
        made = makeEndgame(searcher_, empties, random_, stop_);
        throwIfStopped();
    }
    const Position& position = made->position.position();
    const Analysis solved = searcher_.analyse(position, {}, stop_);
    Puzzle puzzle{made->position, core::tr("Exactly one move wins. Find it."), 0,
                  made->winningMove};
    puzzle.explanation =
        core::tr("It wins by {0} discs. No other move wins.").with(solved.value / perDisc);
    puzzle.line = wholeLine(searcher_, position, solved, {}, stop_);
    throwIfStopped();
    return puzzle;
}

Puzzle PuzzleMaker::forLesson(const Lesson& lesson) {
    const auto task = makeLessonTask(searcher_, lesson, random_, used_, stop_);
    throwIfStopped();
    use(task->position);
    Puzzle puzzle{task->position, task->question.text(), 0, task->answer().move};
    puzzle.line = task->answer().line;
    for (const JudgedMove& other : std::span(task->moves).subspan(1)) {
        if (other.merit == JudgedMove::Merit::Right)
            puzzle.asGood |= only(other.move);
        else if (other.merit == JudgedMove::Merit::Playable)
            puzzle.playable |= only(other.move);
    }
    if (task->tempting) {
        const JudgedMove& tempting = task->judged(*task->tempting);
        puzzle.explanation = withReasons(
            core::tr("The tempting move: {0}").with(tempting.verdict.text()), tempting.reasons);
    }
    return puzzle;
}

bool PuzzleMaker::use(const Game& position) {
    return used_.insert(keyOf(position)).second;
}

void PuzzleMaker::throwIfStopped() const {
    if (stop_.stop_requested())
        throw core::Cancelled();
}

} // namespace mohreh::othello
