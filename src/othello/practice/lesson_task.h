#pragma once

#include "core/message.h"
#include "othello/study/reasons.h"

namespace mohreh::othello {

// What a lesson says to one move.
struct JudgedMove {
    // A playable move is not among the best, but nor is it sure to be a mistake.
    enum class Merit { Right, Playable, Wrong };

    Square move;
    Merit merit;
    core::Message verdict;
    Moves line = {}; // from the move on, with its passes, if one bears the verdict out
    std::vector<Reason> reasons = {};
};

// A position with a question, and the verdict on every answer.
struct LessonTask {
    Game position;
    core::Message question;
    std::vector<JudgedMove> moves; // each legal one; the first is the lesson's own answer
    Squares marked = 0;            // that the question is about
    // A wrong move that turns more discs than the answer. Its reasons are the lesson's idea.
    std::optional<Square> tempting = {};
    Square lastMove = noMove;

    const JudgedMove& answer() const { return moves.front(); }
    // The move must be legal.
    const JudgedMove& judged(Square move) const;
};

// "G7 loses about 14 discs."
core::Message lossVerdict(Square move, Value loss, bool exact);

} // namespace mohreh::othello
